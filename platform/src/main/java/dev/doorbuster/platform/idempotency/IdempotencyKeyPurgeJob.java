package dev.doorbuster.platform.idempotency;

import dev.doorbuster.platform.persistence.JdbcSupport;
import java.time.Clock;
import java.time.Duration;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
class IdempotencyKeyPurgeJob {

  private static final Duration RETENTION = Duration.ofHours(24);

  private final JdbcTemplate jdbc;
  private final Clock clock;

  IdempotencyKeyPurgeJob(JdbcTemplate jdbc, Clock clock) {
    this.jdbc = jdbc;
    this.clock = clock;
  }

  @Scheduled(fixedDelayString = "1m")
  void purgeExpiredKeys() {
    var cutoff = JdbcSupport.toDateTime(clock.instant().minus(RETENTION));
    JdbcSupport.deleteInChunks(jdbc, "idempotency_key", "used_at < ?", cutoff);
  }
}
