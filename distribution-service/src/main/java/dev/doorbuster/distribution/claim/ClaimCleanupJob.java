package dev.doorbuster.distribution.claim;

import dev.doorbuster.distribution.config.DistributionProperties;
import dev.doorbuster.platform.persistence.JdbcSupport;
import java.time.Clock;
import java.time.Duration;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Deletes the claims that hold no shipment and expired more than {@code claimRetention} ago. */
@Component
public class ClaimCleanupJob {
  private final JdbcTemplate jdbc;
  private final Duration retention;
  private final Clock clock;

  ClaimCleanupJob(JdbcTemplate jdbc, DistributionProperties properties, Clock clock) {
    this.jdbc = jdbc;
    this.retention = properties.claimRetention();
    this.clock = clock;
  }

  @Scheduled(fixedDelayString = "1h")
  public void deleteOldClaims() {
    var cutoff = JdbcSupport.toDateTime(clock.instant().minus(retention));
    JdbcSupport.deleteInChunks(
        jdbc, "claim", "state IN ('LAPSED', 'DONE') AND expires_at < ? AND remaining = 0", cutoff);
  }
}
