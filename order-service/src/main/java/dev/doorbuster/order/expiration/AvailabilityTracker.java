package dev.doorbuster.order.expiration;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Measures how long this replica has been continuously able to accept payments. */
@Component
final class AvailabilityTracker {

  /** A longer gap between heartbeats means that the process or its database was stalled. */
  static final Duration HEARTBEAT_TIMEOUT = Duration.ofSeconds(3);

  private @Nullable Instant lastHeartbeat;
  private Instant availableSince = Instant.EPOCH;

  synchronized void recordHeartbeat(Instant now) {
    if (!hasRecentHeartbeat(now)) {
      availableSince = now;
    }
    lastHeartbeat = now;
  }

  synchronized void recordOutage() {
    lastHeartbeat = null;
  }

  /** Returns true if there was no outage during the {@code duration} before {@code now}. */
  synchronized boolean isAvailableFor(Duration duration, Instant now) {
    return hasRecentHeartbeat(now) && !now.isBefore(availableSince.plus(duration));
  }

  private synchronized boolean hasRecentHeartbeat(Instant now) {
    return lastHeartbeat != null && !now.isAfter(lastHeartbeat.plus(HEARTBEAT_TIMEOUT));
  }
}
