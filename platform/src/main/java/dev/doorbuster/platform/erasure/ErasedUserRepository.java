package dev.doorbuster.platform.erasure;

import dev.doorbuster.events.Event;
import dev.doorbuster.platform.persistence.JdbcSupport;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.jdbc.DatabaseDriver;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Records erasure times, because Kafka can redeliver an erased user's older events. */
@Component
public class ErasedUserRepository {

  private static final int LOCK_SLOT_COUNT = 32;

  private final JdbcTemplate jdbc;
  private final String sharedLockSql;

  ErasedUserRepository(JdbcTemplate jdbc, @Value("${spring.datasource.url}") String url) {
    this.jdbc = jdbc;
    // H2 has no shared row lock. Spreading writers over the slots keeps contention low.
    var lock =
        DatabaseDriver.fromJdbcUrl(url) == DatabaseDriver.H2 ? "FOR UPDATE" : "LOCK IN SHARE MODE";
    this.sharedLockSql = "SELECT slot FROM erasure_gate WHERE slot = ? " + lock;
  }

  /**
   * Blocks erasures until the current transaction ends. Otherwise it could commit personal data
   * just after an erasure that could not see it. Every query of this class also takes the lock.
   */
  public void acquireSharedErasureLock() {
    // A transaction always uses the same slot; with two it could deadlock with an erasure.
    var transaction =
        TransactionSynchronizationManager.getResource(Objects.requireNonNull(jdbc.getDataSource()));
    jdbc.queryForList(sharedLockSql, System.identityHashCode(transaction) % LOCK_SLOT_COUNT);
  }

  /** Returns a predicate, from one query, that matches events from before their user's erasure. */
  public Predicate<Event<?>> loadErasedEventFilter(List<? extends Event<?>> events) {
    var users = events.stream().map(event -> event.data().userId()).filter(Objects::nonNull);
    var erasureTimes = loadErasureFilter(users.distinct().toList());
    return event -> erasureTimes.test(event.data().userId(), event.getDataProvidedAt());
  }

  /** Returns a predicate, from one query, for whether a user's data from a given time is erased. */
  public BiPredicate<@Nullable String, Instant> loadErasureFilter(List<String> userIds) {
    var erasureTimes = findErasureTimes(userIds);
    return (userId, time) -> isErased(erasureTimes, userId, time);
  }

  public boolean isErased(String userId, Instant time) {
    return isErased(findErasureTimes(List.of(userId)), userId, time);
  }

  /** Takes the exclusive erasure lock and records the erasure. Returns false for a duplicate. */
  public boolean recordErasure(String userId, Instant erasedAt) {
    jdbc.queryForList("SELECT slot FROM erasure_gate ORDER BY slot FOR UPDATE");
    if (isErased(userId, erasedAt)) {
      return false;
    }
    jdbc.update("DELETE FROM erased_user WHERE user_id = ?", userId);
    jdbc.update("INSERT INTO erased_user VALUES (?, ?)", userId, JdbcSupport.toDateTime(erasedAt));
    return true;
  }

  private static boolean isErased(
      Map<String, Instant> erasureTimes, @Nullable String userId, Instant time) {
    var erasedAt = erasureTimes.get(userId);
    return erasedAt != null && !time.isAfter(erasedAt);
  }

  private Map<String, Instant> findErasureTimes(List<String> users) {
    var erasureTimes = new HashMap<String, Instant>();
    if (!users.isEmpty()) {
      acquireSharedErasureLock();
      RowCallbackHandler collect =
          row -> erasureTimes.put(row.getString(1), JdbcSupport.getInstant(row, "erased_at"));
      jdbc.query(
          "SELECT user_id, erased_at FROM erased_user WHERE user_id IN (%s)"
              .formatted(JdbcSupport.placeholders(users.size())),
          collect,
          users.toArray());
    }
    return erasureTimes;
  }
}
