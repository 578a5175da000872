package dev.doorbuster.platform.rollup;

import static dev.doorbuster.platform.rollup.RollupDefinition.formatEach;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.platform.scheduling.PollingWorker;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;

/**
 * Exact totals of a table, at a cost that does not depend on its size. A total is the sum of a few
 * time buckets, plus the changes of the rows that are not counted in them yet.
 *
 * <p>The database itself marks a written row as uncounted. Writers therefore run no statement for
 * the totals and share no row, and the writes of a replica of an older release are included.
 */
@Repository
public class RollupRepository {

  /** The sum of this many amounts of at most {@code Validation.MAX_AMOUNT} fits a {@code long}. */
  static final int BATCH_SIZE = 1000;

  private static final Duration BURST_QUIET_PERIOD = Duration.ofMillis(200);

  /** Bounds the uncounted rows that a query of the totals has to read. */
  private static final Duration MAX_DEFERRAL = Duration.ofSeconds(10);

  private final JdbcTemplate jdbc;

  RollupRepository(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  /** Returns the totals of the rows in {@code range}. A null {@code scope} matches every row. */
  public List<RollupTotal> findTotals(
      RollupDefinition definition, @Nullable String scope, IdTimeRange range) {
    return new RollupQuery(definition, scope, range).fetchTotals(jdbc);
  }

  /**
   * Adds a batch of uncounted rows to the buckets, and returns true if more may be waiting. It
   * skips locked rows, so every replica can run it and it never waits for a writer.
   */
  @RetryableTransactional
  public boolean countBatch(RollupDefinition definition) {
    var candidateIds =
        jdbc.query(
            "SELECT id%s ORDER BY uncounted_since LIMIT %d"
                .formatted(definition.getUncountedSource(), BATCH_SIZE),
            (row, _) -> row.getBytes(1));
    if (candidateIds.isEmpty()) {
      return false;
    }
    var deltas = new RollupDeltas(definition);
    var lockedIds = lockRows(definition, candidateIds, deltas);
    if (lockedIds.isEmpty()) {
      return false;
    }
    deltas.upsertBuckets(jdbc);
    jdbc.update(
        "UPDATE %s SET uncounted_since = NULL, counted_state = state%s WHERE id IN (%s)"
            .formatted(
                definition.table(),
                formatEach(definition.measures(), ", counted_%1$s = %1$s"),
                JdbcSupport.placeholders(lockedIds.size())),
        lockedIds.toArray());
    return candidateIds.size() == BATCH_SIZE;
  }

  /**
   * Whether counting should yield to writers: a row was just written, and none has waited for
   * {@code MAX_DEFERRAL}. A row that changes several times meanwhile is then counted only once.
   */
  boolean isWriteBurst(RollupDefinition definition) {
    var sql = "SELECT MIN(uncounted_since), MAX(uncounted_since), LOCALTIMESTAMP(6) FROM ";
    return jdbc.queryForObject(
        sql + definition.table(),
        (row, _) -> {
          var oldest = row.getObject(1, LocalDateTime.class);
          var now = row.getObject(3, LocalDateTime.class);
          return oldest != null
              && oldest.isAfter(now.minus(MAX_DEFERRAL))
              && row.getObject(2, LocalDateTime.class).isAfter(now.minus(BURST_QUIET_PERIOD));
        });
  }

  /** Creates the background loop that calls {@link #countBatch}, to be registered as a bean. */
  public static PollingWorker createWorker(
      RollupRepository repository, RollupDefinition definition) {
    return new PollingWorker(
        definition.getRollupTable(),
        Duration.ofSeconds(1),
        () -> !repository.isWriteBurst(definition) && repository.countBatch(definition));
  }

  /** Returns the ids of the rows that it locked and that no other replica has counted meanwhile. */
  private List<byte[]> lockRows(
      RollupDefinition definition, List<byte[]> ids, RollupDeltas deltas) {
    var scopeColumns = Optional.ofNullable(definition.scopeColumn()).stream().toList();
    var lockedIds = new ArrayList<byte[]>();
    RowCallbackHandler collect =
        row -> {
          if (row.getBoolean("uncounted")) {
            deltas.addRow(row);
            lockedIds.add(row.getBytes("id"));
          }
        };
    jdbc.query(
        """
        SELECT id, uncounted_since IS NOT NULL AS uncounted, counted_state, %s%s%s
        FROM %s WHERE id IN (%s) FOR UPDATE SKIP LOCKED\
        """
            .formatted(
                definition.joinGroupColumns(""),
                formatEach(scopeColumns, ", %s"),
                formatEach(definition.measures(), ", %1$s, counted_%1$s"),
                definition.table(),
                JdbcSupport.placeholders(ids.size())),
        collect,
        ids.toArray());
    return lockedIds;
  }
}
