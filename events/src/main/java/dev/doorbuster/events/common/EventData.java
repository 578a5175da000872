package dev.doorbuster.events.common;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The payload of an event. A snapshot has a version, and consumers keep the highest. */
public interface EventData {

  /** The fields, in any event's data, that can hold a name, an address or a message. */
  Set<String> PERSONAL_FIELDS = Set.of("shipTo", "trackingUrl", "variables", "content", "reason");

  /** A free-text field whose presence marks a rejected shipment, so it is redacted, not removed. */
  String REDACTED_FIELD = "rejectReason";

  /** The Kafka key. Events with one key reach one consumer. */
  String key();

  /** The user whom the event concerns, if any. */
  @Nullable String userId();
}
