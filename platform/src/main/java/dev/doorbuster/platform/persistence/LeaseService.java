package dev.doorbuster.platform.persistence;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/**
 * Elects one replica for a job. A paused holder can resume after another has taken over, so a lease
 * only avoids duplicate work; correctness must not depend on it.
 */
@Component
public class LeaseService implements DisposableBean {

  private static final Logger log = LoggerFactory.getLogger(LeaseService.class);

  private record LeaseStatus(boolean held, Instant cachedUntil) {}

  private final byte[] holderId = Uuids.toBytes(UUID.randomUUID());
  private final Map<String, LeaseStatus> statusByName = new ConcurrentHashMap<>();
  private final JdbcTemplate jdbc;
  private final Clock clock;

  LeaseService(JdbcTemplate jdbc, Clock clock) {
    this.jdbc = jdbc;
    this.clock = clock;
  }

  /** Acquires or renews the lease. The result is cached for a quarter of {@code duration}. */
  public boolean tryAcquire(String name, Duration duration) {
    var now = clock.instant();
    var status = statusByName.get(name);
    if (status == null || now.isAfter(status.cachedUntil)) {
      status =
          new LeaseStatus(acquire(name, now, now.plus(duration)), now.plus(duration.dividedBy(4)));
      statusByName.put(name, status);
    }
    return status.held;
  }

  /** Releases the lease if this replica holds it. */
  public void release(String name) {
    statusByName.remove(name);
    jdbc.update("DELETE FROM lease WHERE name = ? AND holder = ?", name, holderId);
  }

  private boolean acquire(String name, Instant now, Instant expiresAt) {
    int updatedCount =
        jdbc.update(
            "UPDATE lease SET holder = ?, held_until = ? WHERE name = ? AND (holder = ? OR held_until < ?)",
            holderId,
            JdbcSupport.toDateTime(expiresAt),
            name,
            holderId,
            JdbcSupport.toDateTime(now));
    if (updatedCount > 0
        || !jdbc.queryForList("SELECT 1 FROM lease WHERE name = ?", name).isEmpty()) {
      return updatedCount > 0;
    }
    try {
      return jdbc.update(
              "INSERT INTO lease VALUES (?, ?, ?)",
              name,
              holderId,
              JdbcSupport.toDateTime(expiresAt))
          > 0;
    } catch (DuplicateKeyException _) {
      return false;
    }
  }

  /** Releases the leases at shutdown, so that another replica need not wait for their expiry. */
  @Override
  public void destroy() {
    try {
      jdbc.update("DELETE FROM lease WHERE holder = ?", (Object) holderId);
    } catch (DataAccessException _) {
      log.info("Leases were not released because the database is unavailable; they will expire");
    }
  }
}
