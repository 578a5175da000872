package dev.doorbuster.platform.messaging.parked;

import dev.doorbuster.events.common.EventData;
import dev.doorbuster.platform.json.Json;
import java.time.DateTimeException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.node.ObjectNode;

/** Finds and removes personal data in a record that may be malformed. */
final class PersonalDataRedactor {

  private PersonalDataRedactor() {}

  static @Nullable String findUserId(byte[] payload) {
    // A record without the CloudEvents envelope has the user id at the top level.
    var inData = findValue(payload, "/data/userId");
    var user = inData == null ? findValue(payload, "/userId") : inData;
    return user != null && user.length() <= 128 ? user : null;
  }

  /** Defaults to the epoch, so that every erasure applies to a record without a valid time. */
  static Instant getEventTime(byte[] payload) {
    try {
      return Json.parseInstant(String.valueOf(findValue(payload, "/time")));
    } catch (DateTimeException _) {
      return Instant.EPOCH;
    }
  }

  /** Returns an empty payload for invalid JSON, in which personal fields cannot be identified. */
  static byte[] redact(byte[] payload) {
    try {
      var event = Json.MAPPER.readTree(payload);
      for (var field : EventData.PERSONAL_FIELDS) {
        event.findParents(field).forEach(parent -> ((ObjectNode) parent).remove(field));
      }
      event.findParents(EventData.REDACTED_FIELD).stream()
          .filter(parent -> parent.hasNonNull(EventData.REDACTED_FIELD))
          .forEach(parent -> ((ObjectNode) parent).put(EventData.REDACTED_FIELD, "erased"));
      return Json.MAPPER.writeValueAsBytes(event);
    } catch (JacksonException _) {
      return new byte[0];
    }
  }

  /** Stops parsing at the value, since the rest of the record may be malformed. */
  private static @Nullable String findValue(byte[] payload, String path) {
    var pointer = JsonPointer.compile(path);
    try (var json = Json.MAPPER.createParser(payload)) {
      while (json.nextValue() != null) {
        if (json.currentToken().isScalarValue()
            && pointer.equals(json.streamReadContext().pathAsPointer())) {
          return json.getValueAsString();
        }
      }
      return null;
    } catch (JacksonException _) {
      return null;
    }
  }
}
