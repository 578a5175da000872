package dev.doorbuster.stats.activity.store;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.stats.bitmap.Chunks;
import dev.doorbuster.stats.epoch.CacheEpoch;
import dev.doorbuster.stats.epoch.CacheEpochService;
import dev.doorbuster.stats.epoch.EpochScopedValue;
import dev.doorbuster.stats.epoch.Sequence;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;

/** The erased users who have not been active since. Segments omit them; reports count them. */
@Repository
public class HiddenUserRepository {
  private static final int INDEXES_PER_STATEMENT = 500;

  private final JdbcTemplate jdbc;
  private final CacheEpochService epochs;
  private final EpochScopedValue<Map<Integer, RoaringBitmap>> cache =
      new EpochScopedValue<>(CacheEpoch::hiddenUsers, this::loadUsersByChunk);

  HiddenUserRepository(JdbcTemplate jdbc, CacheEpochService epochs) {
    this.jdbc = jdbc;
    this.epochs = epochs;
  }

  /** Returns the hidden users' offsets for each chunk that has any. Do not modify the result. */
  public Map<Integer, RoaringBitmap> getUsersByChunk(CacheEpoch epoch) {
    return cache.getValue(epoch);
  }

  /** Hides a user until they have activity on or after {@code erasedDay}. */
  @RetryableTransactional
  public void hideUser(CacheEpoch epoch, int index, LocalDate erasedDay) {
    jdbc.update(
        "INSERT INTO hidden_user (bit_index, erased_day) VALUES (?, ?)"
            + " ON DUPLICATE KEY UPDATE erased_day = VALUES(erased_day)",
        index,
        erasedDay.toEpochDay());
    epochs.recordInvalidation(epoch, Sequence.HIDDEN_USERS);
  }

  /** Stops hiding those of {@code indexes} who were erased on or before {@code activeDay}. */
  @RetryableTransactional
  void unhideUsers(CacheEpoch epoch, List<Integer> indexes, LocalDate activeDay) {
    for (var batch :
        indexes.stream().gather(Gatherers.windowFixed(INDEXES_PER_STATEMENT)).toList()) {
      var parameters = new ArrayList<Object>(batch);
      parameters.add(activeDay.toEpochDay());
      var sql =
          "DELETE FROM hidden_user WHERE bit_index IN (%s) AND erased_day <= ?"
              .formatted(JdbcSupport.placeholders(batch.size()));
      if (jdbc.update(sql, parameters.toArray()) > 0) {
        epochs.recordInvalidation(epoch, Sequence.HIDDEN_USERS);
      }
    }
  }

  private Map<Integer, RoaringBitmap> loadUsersByChunk() {
    var indexes = IntStream.builder();
    jdbc.query(
        "SELECT bit_index FROM hidden_user",
        (RowCallbackHandler) row -> indexes.add(row.getInt(1)));
    return Chunks.splitIndexes(indexes.build().toArray());
  }
}
