package dev.doorbuster.platform.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.doorbuster.events.EventType;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class CloudEventCodecTest {

  @Test
  void pushRequestWithDuplicateFieldIsRejected() {
    var payload = "{\"id\":\"1\",\"data\":{\"userId\":\"ada\",\"userId\":\"bob\"}}".getBytes(UTF_8);

    assertThatThrownBy(() -> CloudEventCodec.read(payload, EventType.PUSH_REQUESTED, Instant.EPOCH))
        .hasMessageContainingAll("Duplicate", "userId");
  }
}
