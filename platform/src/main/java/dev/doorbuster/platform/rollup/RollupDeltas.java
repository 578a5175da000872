package dev.doorbuster.platform.rollup;

import static dev.doorbuster.platform.rollup.RollupDefinition.formatEach;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import org.springframework.jdbc.core.JdbcTemplate;

/** Accumulates the changes that one transaction makes to the buckets. */
final class RollupDeltas {

  /**
   * A bucket spans {@code 1 << shift} milliseconds, from about 1 second to 199 days. The values are
   * stored in {@code bucket_shift}.
   */
  static final List<Integer> BUCKET_SHIFTS = List.of(10, 16, 22, 28, 34);

  private static final int ROWS_PER_STATEMENT = 500;

  /** {@code group} is the state followed by the dimensions. */
  private record BucketKey(String scope, int shift, long bucket, List<String> group) {}

  /** Every transaction locks buckets in this order, which prevents deadlocks. */
  private static final Comparator<BucketKey> LOCK_ORDER =
      Comparator.comparing(BucketKey::scope)
          .thenComparingInt(BucketKey::shift)
          .thenComparingLong(BucketKey::bucket)
          .thenComparing(key -> key.group.toString());

  private final RollupDefinition definition;

  /** The row count and then each measure. {@link RollupRepository#BATCH_SIZE} bounds the sums. */
  private final Map<BucketKey, long[]> deltas = new HashMap<>();

  RollupDeltas(RollupDefinition definition) {
    this.definition = definition;
  }

  /** Adds the difference between the current and the counted values of a source row. */
  void addRow(ResultSet row) throws SQLException {
    addValues(row, "", 1);
    if (row.getString("counted_state") != null) {
      addValues(row, "counted_", -1);
    }
  }

  void upsertBuckets(JdbcTemplate jdbc) {
    deltas.entrySet().stream()
        .filter(entry -> Arrays.stream(entry.getValue()).anyMatch(value -> value != 0))
        .sorted(Map.Entry.comparingByKey(LOCK_ORDER))
        .gather(Gatherers.windowFixed(ROWS_PER_STATEMENT))
        .forEach(entries -> upsertRows(jdbc, entries));
  }

  private void addValues(ResultSet row, String prefix, int sign) throws SQLException {
    var group = new ArrayList<>(List.of(row.getString(prefix + "state")));
    for (var dimension : definition.dimensions()) {
      group.add(row.getString(dimension));
    }
    var values = new long[1 + definition.measures().size()];
    values[0] = 1;
    for (int i = 1; i < values.length; i++) {
      values[i] = row.getLong(prefix + definition.measures().get(i - 1));
    }
    long millis = Uuids.fromBytes(row.getBytes("id")).getMostSignificantBits() >>> 16;
    var scopeColumn = definition.scopeColumn();
    var rowScope = scopeColumn == null ? null : row.getString(scopeColumn);
    var global = RollupDefinition.GLOBAL_SCOPE;
    for (var scope : rowScope == null ? List.of(global) : List.of(global, rowScope)) {
      for (int shift : BUCKET_SHIFTS) {
        var key = new BucketKey(scope, shift, millis >> shift, group);
        var sums = deltas.computeIfAbsent(key, _ -> new long[values.length]);
        for (int i = 0; i < values.length; i++) {
          sums[i] = Math.addExact(sums[i], sign * values[i]);
        }
      }
    }
  }

  /** Uses a multi-row statement, since MariaDB's driver does not batch an upsert. */
  private void upsertRows(JdbcTemplate jdbc, List<Map.Entry<BucketKey, long[]>> entries) {
    var parameters = new ArrayList<Object>();
    for (var entry : entries) {
      var key = entry.getKey();
      parameters.addAll(List.of(key.scope, key.shift, key.bucket));
      parameters.addAll(key.group);
      Arrays.stream(entry.getValue()).forEach(parameters::add);
    }
    var row = "(" + JdbcSupport.placeholders(parameters.size() / entries.size()) + ")";
    jdbc.update(
        """
        INSERT INTO %s (scope_id, bucket_shift, bucket, %s, row_count%s) VALUES %s
        ON DUPLICATE KEY UPDATE row_count = row_count + VALUES(row_count)%s\
        """
            .formatted(
                definition.getRollupTable(),
                definition.joinGroupColumns(""),
                formatEach(definition.measures(), ", %s"),
                String.join(",", Collections.nCopies(entries.size(), row)),
                formatEach(definition.measures(), ", %1$s = %1$s + VALUES(%1$s)")),
        parameters.toArray());
  }
}
