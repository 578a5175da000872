package dev.doorbuster.push.delivery;

import java.time.Clock;
import java.time.Duration;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Clears the bodies that outlive their delivery's last state change but can no longer be retried:
 * that of an SMS without a receipt, of an expired failure, or of a row written by release 0.1.0.
 */
@Component
class DeliveryBodyPurgeJob {
  /** How long a failure receipt can make a message retryable. Twilio queues for up to 10 hours. */
  static final Duration RECEIPT_TIMEOUT = Duration.ofDays(1);

  private final DeliveryCleanupRepository deliveries;
  private final Clock clock;

  DeliveryBodyPurgeJob(DeliveryCleanupRepository deliveries, Clock clock) {
    this.deliveries = deliveries;
    this.clock = clock;
  }

  @Scheduled(fixedDelayString = "1m")
  void clearBodies() {
    var now = clock.instant();
    deliveries.clearBodiesOlderThan(now.minus(RECEIPT_TIMEOUT));
    deliveries.clearExpiredBodies(now);
  }
}
