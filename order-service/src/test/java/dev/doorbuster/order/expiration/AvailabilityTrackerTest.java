package dev.doorbuster.order.expiration;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class AvailabilityTrackerTest {

  private final AvailabilityTracker tracker = new AvailabilityTracker();

  @Test
  void heartbeatTimeoutResetsDuration() {
    recordHeartbeatsAt(100, 103);
    assertThat(isAvailableFor(3, 103)).isTrue();
    assertThat(isAvailableFor(0, 107)).isFalse();

    recordHeartbeatsAt(107, 108);
    assertThat(isAvailableFor(1, 108)).isTrue();
    assertThat(isAvailableFor(2, 108)).isFalse();
  }

  @Test
  void outageResetsDuration() {
    recordHeartbeatsAt(100);
    tracker.recordOutage();
    assertThat(isAvailableFor(0, 100)).isFalse();

    recordHeartbeatsAt(101, 102);
    assertThat(isAvailableFor(1, 102)).isTrue();
    assertThat(isAvailableFor(2, 102)).isFalse();
  }

  private void recordHeartbeatsAt(long... seconds) {
    Arrays.stream(seconds).mapToObj(Instant::ofEpochSecond).forEach(tracker::recordHeartbeat);
  }

  private boolean isAvailableFor(long durationSeconds, long nowSecond) {
    return tracker.isAvailableFor(
        Duration.ofSeconds(durationSeconds), Instant.ofEpochSecond(nowSecond));
  }
}
