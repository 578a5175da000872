package dev.doorbuster.distribution.shipment;

import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.persistence.JsonAttributeConverter;
import java.time.Instant;
import java.util.List;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** A status update from the carrier. */
public record TrackingEvent(
    Status status, Instant occurredAt, @Nullable String location, @Nullable String note) {

  /** The status that the carrier reports. */
  public enum Status {
    IN_TRANSIT,
    OUT_FOR_DELIVERY,
    AVAILABLE_FOR_PICKUP,
    DELIVERY_FAILED,
    DELIVERED,
    RETURNED
  }

  public TrackingEvent {
    Validation.requirePresent("status", status);
    Validation.requirePresent("occurredAt", occurredAt);
    Validation.requireMaxLength("location", location, 200);
    Validation.requireMaxLength("note", note, 1000);
  }

  boolean hasFinalStatus() {
    return status == Status.DELIVERED || status == Status.RETURNED;
  }

  /** Clears {@code location} and {@code note}, which can contain personal data. */
  TrackingEvent withoutText() {
    return new TrackingEvent(status, occurredAt, null, null);
  }

  @Immutable
  static final class ListConverter extends JsonAttributeConverter<List<TrackingEvent>> {}
}
