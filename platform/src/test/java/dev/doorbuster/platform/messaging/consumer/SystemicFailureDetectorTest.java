package dev.doorbuster.platform.messaging.consumer;

import static dev.doorbuster.platform.messaging.consumer.SystemicFailureDetector.MAX_BLOCKING_TIME;
import static dev.doorbuster.platform.messaging.consumer.SystemicFailureDetector.MIN_CONSECUTIVE_FAILURES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.doorbuster.events.validation.InvalidFieldException;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class SystemicFailureDetectorTest {
  private Instant now = Instant.EPOCH;
  private final SystemicFailureDetector detector =
      new SystemicFailureDetector("handler", () -> now);

  @Test
  void identicalFailuresBlockOnlyForALimitedTime() {
    for (int i = 1; i < MIN_CONSECUTIVE_FAILURES; i++) {
      failEvent("event-" + i, new ArithmeticException("Ann"));
    }
    assertThatThrownBy(() -> failEvent("last", new ArithmeticException("Ann")))
        .hasMessage("10 consecutive events failed in handler with java.lang.ArithmeticException");
    assertThat(detector.isBlocked()).isTrue();

    now = now.plus(MAX_BLOCKING_TIME);
    failEvent("last", new ArithmeticException("Ann"));

    assertThat(detector.isBlocked()).isFalse();
  }

  @Test
  void invalidRedeliveredOrInterleavedEventsNeverBlock() {
    for (int i = 0; i < 2 * MIN_CONSECUTIVE_FAILURES; i++) {
      failEvent("invalid-" + i, new InvalidFieldException("userId", "is required"));
      failEvent("redelivered", new ArithmeticException());
    }
    for (int i = 0; i < 2 * MIN_CONSECUTIVE_FAILURES; i++) {
      failEvent("interleaved-" + i, new ArithmeticException());
      detector.recordSuccess();
    }

    assertThat(detector.isBlocked()).isFalse();
  }

  private void failEvent(String eventId, RuntimeException failure) {
    detector.recordFailure(eventId, failure);
    detector.checkConsecutiveFailures();
  }
}
