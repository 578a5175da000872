package dev.doorbuster.platform.rollup;

import static dev.doorbuster.platform.rollup.RollupDefinition.formatEach;

import dev.doorbuster.platform.persistence.Uuids;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * The statement for the totals of one range. It is a single statement so that it reads one
 * snapshot, in which each change is either in the buckets or uncounted, and never both.
 */
final class RollupQuery {

  private final RollupDefinition definition;
  private final @Nullable String scope;
  private final List<String> selects = new ArrayList<>();
  private final List<Object> parameters = new ArrayList<>();

  RollupQuery(RollupDefinition definition, @Nullable String scope, IdTimeRange range) {
    this.definition = definition;
    this.scope = scope;
    var shifts = RollupDeltas.BUCKET_SHIFTS;
    var aligned = range.alignInward(shifts.getFirst());
    range.subtractRange(aligned).forEach(this::addCurrentRows);
    if (!aligned.isEmpty()) {
      addUncountedChanges(aligned);
    }
    var remaining = aligned;
    for (int i = 0; i < shifts.size() - 1; i++) {
      var coarser = remaining.alignInward(shifts.get(i + 1));
      for (var edge : remaining.subtractRange(coarser)) {
        addBuckets(edge, shifts.get(i));
      }
      remaining = coarser;
    }
    addBuckets(remaining, shifts.getLast());
  }

  List<RollupTotal> fetchTotals(JdbcTemplate jdbc) {
    // The outer query merges the branches, and drops the groups whose rows have all left.
    var sql =
        """
        SELECT state_name%1$s, SUM(row_total) AS row_sum%2$s FROM (%3$s) branches
        GROUP BY state_name%1$s HAVING SUM(row_total) <> 0\
        """
            .formatted(
                formatEach(definition.dimensions(), ", %s"),
                formatEach(definition.measures(), ", SUM(%1$s_total) AS %1$s_sum"),
                String.join(" UNION ALL ", selects));
    return jdbc.query(sql, (row, _) -> mapTotal(row), parameters.toArray());
  }

  private void addCurrentRows(IdTimeRange range) {
    addSelect(" FROM " + definition.table() + " WHERE " + bindFilter(range), "COUNT(*)", "", "");
  }

  /** Adds the current values of the uncounted rows, and subtracts their counted values. */
  private void addUncountedChanges(IdTimeRange range) {
    // IS TRUE keeps H2, which ignores the index hint, from using an index for the filter.
    var format = definition.getUncountedSource() + " AND (%s) IS TRUE";
    addSelect(format.formatted(bindFilter(range)), "COUNT(*)", "", "");
    addSelect(
        format.formatted(bindFilter(range) + " AND counted_state IS NOT NULL"),
        "COUNT(*)",
        "counted_",
        "-");
  }

  /** Returns the condition on the source table, and appends its parameters. */
  private String bindFilter(IdTimeRange range) {
    var conditions = new StringJoiner(" AND ").setEmptyValue("TRUE");
    range.forEachIdCondition((condition, id) -> {
      conditions.add(condition);
      parameters.add(Uuids.toBytes(id));
    });
    if (scope != null) {
      conditions.add(definition.scopeColumn() + " = ?");
      parameters.add(scope);
    }
    return conditions.toString();
  }

  private void addBuckets(IdTimeRange range, int shift) {
    parameters.add(Objects.requireNonNullElse(scope, RollupDefinition.GLOBAL_SCOPE));
    parameters.addAll(List.of(shift, range.startMillis() >> shift, range.endMillis() >> shift));
    var clauses =
        " FROM %s WHERE scope_id = ? AND bucket_shift = ? AND bucket >= ? AND bucket < ?"
            .formatted(definition.getRollupTable());
    addSelect(clauses, "SUM(row_count)", "", "");
  }

  /** Adds a branch that reads the columns with {@code prefix}, negated by {@code sign}. */
  private void addSelect(String clauses, String rowCount, String prefix, String sign) {
    // CONCAT converts an ENUM, so that every branch has the same column type.
    selects.add(
        "SELECT CONCAT(%sstate, '') AS state_name%s, %s AS row_total%s%s GROUP BY %s"
            .formatted(
                prefix,
                formatEach(definition.dimensions(), ", %s"),
                sign + rowCount,
                formatEach(
                    definition.measures(), ", " + sign + "SUM(" + prefix + "%1$s) AS %1$s_total"),
                clauses,
                definition.joinGroupColumns(prefix)));
  }

  private RollupTotal mapTotal(ResultSet row) throws SQLException {
    var dimensions = new ArrayList<String>();
    for (var dimension : definition.dimensions()) {
      dimensions.add(row.getString(dimension));
    }
    var sums = new HashMap<String, BigInteger>();
    for (var measure : definition.measures()) {
      sums.put(measure, row.getBigDecimal(measure + "_sum").toBigIntegerExact());
    }
    return new RollupTotal(row.getString("state_name"), dimensions, row.getLong("row_sum"), sums);
  }
}
