package dev.doorbuster.push.dispatch;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A rate limiter whose only state is one instant. That is stored in a row that the claim
 * transaction locks, so the limit applies across replicas and a claimed delivery never waits for a
 * permit.
 *
 * @param nextPermitAt when the first unused permit becomes available
 */
public record RateLimiter(int perSecond, Instant nextPermitAt) {
  /** An unused permit expires after two poll intervals, which bounds the burst size. */
  private static final Duration MAX_PERMIT_AGE = DeliveryWorker.POLL_INTERVAL.multipliedBy(2);

  public static RateLimiter restore(
      int perSecond, @Nullable Instant storedNextPermitAt, Instant now) {
    if (storedNextPermitAt == null) {
      return new RateLimiter(perSecond, now);
    }
    var oldest = now.minus(MAX_PERMIT_AGE);
    return new RateLimiter(
        perSecond, storedNextPermitAt.isBefore(oldest) ? oldest : storedNextPermitAt);
  }

  public int getAvailablePermits(Instant now) {
    return nextPermitAt.isAfter(now)
        ? 0
        : (int) (Duration.between(nextPermitAt, now).toNanos() / getIntervalNanos() + 1);
  }

  public Instant getNextPermitAt(int usedPermits) {
    return nextPermitAt.plusNanos(usedPermits * getIntervalNanos());
  }

  private long getIntervalNanos() {
    return Math.ceilDiv(1_000_000L, perSecond) * 1000;
  }
}
