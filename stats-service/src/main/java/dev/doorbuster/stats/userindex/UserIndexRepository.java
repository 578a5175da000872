package dev.doorbuster.stats.userindex;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.platform.persistence.TransactionHooks;
import dev.doorbuster.stats.bitmap.Chunks;
import dev.doorbuster.stats.epoch.CacheEpoch;
import dev.doorbuster.stats.epoch.CacheEpochService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;

/** Persists the bit indexes that are assigned to user ids. An assignment is permanent. */
@Repository
class UserIndexRepository {

  /** The start of a chunk, so that a few assigned users need a bitmap of only a few bytes. */
  private static final int FIRST_ASSIGNED_INDEX =
      Math.ceilDiv(UserIndexService.DIRECT_ID_LIMIT, Chunks.USERS_PER_CHUNK)
          * Chunks.USERS_PER_CHUNK;

  private static final int IDS_PER_QUERY = 500;
  private static final String SELECT_COUNT = "SELECT assigned FROM user_index_size WHERE id = 1";

  private final JdbcTemplate jdbc;
  private final CacheEpochService epochs;

  UserIndexRepository(JdbcTemplate jdbc, CacheEpochService epochs) {
    this.jdbc = jdbc;
    this.epochs = epochs;
  }

  /**
   * Returns the index of each of {@code userIds}, assigning new ones where needed. Passes the same
   * result to {@code afterCommit} when the outermost transaction has committed.
   */
  @RetryableTransactional
  Map<String, Integer> assignIndexes(
      CacheEpoch epoch, List<String> userIds, Consumer<Map<String, Integer>> afterCommit) {
    int countBeforeLock = queryCount(SELECT_COUNT);
    var indexes = findIndexes(userIds);
    if (indexes.size() < userIds.size()) {
      int count = lockAssignedCount();
      if (count != countBeforeLock) {
        // A concurrent transaction assigned indexes, possibly to some of userIds.
        var missingIds = userIds.stream().filter(id -> !indexes.containsKey(id)).toList();
        indexes.putAll(findIndexes(missingIds));
      }
      var rows = new ArrayList<Object[]>();
      for (var id : userIds) {
        int index = Math.addExact(FIRST_ASSIGNED_INDEX, count + rows.size());
        if (indexes.putIfAbsent(id, index) == null) {
          rows.add(new Object[] {id, index});
        }
      }
      jdbc.batchUpdate("INSERT INTO user_index (user_id, bit_index) VALUES (?, ?)", rows);
      jdbc.update("UPDATE user_index_size SET assigned = ? WHERE id = 1", count + rows.size());
      epochs.recordWrite(epoch);
    } else {
      // Observes the writes that assigned these indexes, before they are cached.
      epochs.validateLocalCaches();
    }
    TransactionHooks.afterCommit(() -> afterCommit.accept(indexes));
    return indexes;
  }

  Map<String, Integer> findIndexes(List<String> userIds) {
    var indexes = HashMap.<String, Integer>newHashMap(userIds.size());
    for (var batch : userIds.stream().gather(Gatherers.windowFixed(IDS_PER_QUERY)).toList()) {
      jdbc.query(
          "SELECT user_id, bit_index FROM user_index WHERE user_id IN (%s)"
              .formatted(JdbcSupport.placeholders(batch.size())),
          (RowCallbackHandler) row -> indexes.put(row.getString(1), row.getInt(2)),
          batch.toArray());
    }
    return indexes;
  }

  Map<Integer, String> findUserIds(List<Integer> indexes) {
    var userIds = new HashMap<Integer, String>();
    if (!indexes.isEmpty()) {
      jdbc.query(
          "SELECT bit_index, user_id FROM user_index WHERE bit_index IN (%s)"
              .formatted(JdbcSupport.placeholders(indexes.size())),
          (RowCallbackHandler) row -> userIds.put(row.getInt(1), row.getString(2)),
          indexes.toArray());
    }
    return userIds;
  }

  private int lockAssignedCount() {
    return queryCount(SELECT_COUNT + " FOR UPDATE");
  }

  private int queryCount(String sql) {
    return Objects.requireNonNull(jdbc.queryForObject(sql, Integer.class));
  }
}
