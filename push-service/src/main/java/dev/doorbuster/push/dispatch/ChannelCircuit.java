package dev.doorbuster.push.dispatch;

import dev.doorbuster.push.delivery.Delivery;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A channel's circuit state. While the circuit is open the channel is paused, except for probes.
 */
public final class ChannelCircuit {
  /** The number of failures without an accepted send in between that opens the circuit. */
  static final int FAILURE_THRESHOLD = 3;

  private static final Duration MAX_THROTTLE_DURATION = Duration.ofMinutes(5);

  @Nullable String reason;
  @Nullable Instant pausedAt;
  @Nullable Instant probeAt;
  @Nullable Instant nextPermitAt;
  @Nullable Instant throttledUntil;

  /**
   * The last known accepted send. It is stored only around failures, to spare a write per batch.
   */
  @Nullable Instant acceptedAt;

  int failureCount;

  /**
   * The {@link Delivery#getFailureSource} that all consecutive failures share, if any. That
   * campaign or user may be the cause, so another's delivery probes without waiting for {@link
   * #probeAt}.
   */
  @Nullable Integer failureSource;

  /** Null unless the circuit is open. */
  public @Nullable String getReason() {
    return reason;
  }

  /** Null unless the circuit is open. */
  public @Nullable Instant getPausedAt() {
    return pausedAt;
  }

  public boolean isOpen() {
    return pausedAt != null;
  }

  boolean isThrottled(Instant now) {
    return throttledUntil != null && throttledUntil.isAfter(now);
  }

  /** Whether the provider is known to accept other messages while {@code delivery} fails. */
  boolean isIsolated(Delivery delivery) {
    var failedAt = delivery.getFailedAttemptAt();
    return !isOpen()
        && (delivery.hasIsolatedFailure()
            || (failedAt != null && acceptedAt != null && acceptedAt.isAfter(failedAt)));
  }

  void advanceAcceptedAt(Instant at) {
    acceptedAt = acceptedAt == null || at.isAfter(acceptedAt) ? at : acceptedAt;
  }

  /** Only a probe closes the circuit: another send may have started before the outage. */
  void recordSuccess(boolean probe) {
    failureCount = 0;
    if (probe) {
      reason = null;
      pausedAt = null;
      probeAt = null;
    }
  }

  void recordFailure(Delivery delivery) {
    Integer source = delivery.getFailureSource();
    boolean first = failureCount++ == 0 && !isOpen();
    failureSource = first || Objects.equals(failureSource, source) ? source : null;
  }

  /** Opens the circuit, or updates the reason of an open one. {@code probeAt} never decreases. */
  void open(String cause, Instant now, Duration probeDelay) {
    reason = Delivery.truncate(cause);
    pausedAt = Objects.requireNonNullElse(pausedAt, now);
    var earliestProbeAt = now.plus(probeDelay);
    probeAt = probeAt == null || earliestProbeAt.isAfter(probeAt) ? earliestProbeAt : probeAt;
  }

  void throttle(Duration retryAfter, Instant now) {
    var until =
        now.plus(
            retryAfter.compareTo(MAX_THROTTLE_DURATION) < 0 ? retryAfter : MAX_THROTTLE_DURATION);
    if (!isThrottled(until)) {
      throttledUntil = until;
    }
  }
}
