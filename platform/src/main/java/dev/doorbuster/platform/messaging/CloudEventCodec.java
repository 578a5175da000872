package dev.doorbuster.platform.messaging;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.Topic;
import dev.doorbuster.events.common.EventData;
import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.json.Json;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;

/** Events as CloudEvents 1.0 in structured JSON. Fields that a newer sender adds are ignored. */
public final class CloudEventCodec {

  public static final String CONTENT_TYPE = "application/cloudevents+json";

  private record OutboundEnvelope(
      String specversion,
      String type,
      String id,
      String source,
      Instant time,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String traceparent,
      EventData data) {}

  private record InboundEnvelope<D>(
      @Nullable String id, @Nullable String source, @Nullable Instant time, @Nullable D data) {}

  private static final Map<EventType, ObjectReader> READERS = new EnumMap<>(EventType.class);

  static {
    for (var type : EventType.values()) {
      var envelope =
          Json.MAPPER
              .getTypeFactory()
              .constructParametricType(InboundEnvelope.class, type.dataType());
      var reader =
          Json.MAPPER
              .readerFor(envelope)
              .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
      // Duplicate detection is needed only for push requests, which other systems publish.
      READERS.put(
          type,
          type.topic() == Topic.PUSH_REQUESTS
              ? reader
              : reader.without(StreamReadFeature.STRICT_DUPLICATE_DETECTION));
    }
  }

  private CloudEventCodec() {}

  public static byte[] write(Event<?> event, @Nullable String traceparent) {
    return Json.MAPPER.writeValueAsBytes(
        new OutboundEnvelope(
            "1.0",
            event.type().wireName(),
            event.id(),
            event.source(),
            event.time(),
            traceparent,
            event.data()));
  }

  public static EventType readType(byte[] payload) {
    return EventType.findByWireName(
            Validation.requirePresent("type", readAttribute(payload, "type")))
        .orElseThrow(() -> new InvalidFieldException("type", "is not a known type of event"));
  }

  /** Stops parsing at the attribute. The services write all attributes before {@code data}. */
  public static @Nullable String readAttribute(byte[] payload, String attributeName) {
    try (var json = Json.MAPPER.createParser(payload)) {
      if (json.nextToken() == JsonToken.START_OBJECT) {
        for (var name = json.nextName(); name != null; name = json.nextName()) {
          json.nextToken();
          if (name.equals(attributeName)) {
            return json.getValueAsString("");
          }
          json.skipChildren();
        }
      }
      return null;
    }
  }

  /** {@code receivedAt} is the default for {@code time}, which is optional in CloudEvents. */
  public static Event<EventData> read(byte[] payload, EventType type, Instant receivedAt) {
    InboundEnvelope<EventData> envelope =
        Objects.requireNonNull(READERS.get(type)).readValue(payload);
    return new Event<>(
        Validation.requireText("id", envelope.id, 200),
        Objects.requireNonNullElse(envelope.source, ""),
        type,
        Objects.requireNonNullElse(envelope.time, receivedAt),
        Validation.requirePresent("data", envelope.data));
  }
}
