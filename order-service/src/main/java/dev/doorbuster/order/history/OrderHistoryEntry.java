package dev.doorbuster.order.history;

import dev.doorbuster.events.Event;
import dev.doorbuster.platform.persistence.Uuids;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One row of an order's history.
 *
 * @param reference the reference of a payment, credit or refund
 * @param reason free text; the only component that can hold personal data, so an erasure clears it
 */
public record OrderHistoryEntry(
    UUID orderId,
    UUID id,
    String type,
    Instant at,
    @Nullable String reference,
    @Nullable Long amount,
    @Nullable String reason,
    Map<String, Object> details) {

  public static OrderHistoryEntry create(UUID orderId, String type, Instant at) {
    return new OrderHistoryEntry(orderId, Uuids.generate(), type, at, null, null, null, Map.of());
  }

  /**
   * Creates the entry for another service's event. Its id is derived from the event's, so a
   * duplicate is stored once.
   */
  public static OrderHistoryEntry create(UUID orderId, Event<?> event) {
    var id = UUID.nameUUIDFromBytes(event.id().getBytes(StandardCharsets.UTF_8));
    return new OrderHistoryEntry(
        orderId, id, event.type().wireName(), event.time(), null, null, null, Map.of());
  }

  /** Returns the {@code details} of a shipping label, or an empty map if there is no label. */
  public static Map<String, Object> toLabelDetails(
      @Nullable String carrier, @Nullable String trackingNumber) {
    return carrier == null || trackingNumber == null
        ? Map.of()
        : Map.of("carrier", carrier, "trackingNumber", trackingNumber);
  }

  public OrderHistoryEntry withAmount(String reference, long amount) {
    return new OrderHistoryEntry(orderId, id, type, at, reference, amount, reason, details);
  }

  public OrderHistoryEntry withReason(@Nullable String reason) {
    return new OrderHistoryEntry(orderId, id, type, at, reference, amount, reason, details);
  }

  public OrderHistoryEntry withDetails(Map<String, Object> details) {
    return new OrderHistoryEntry(orderId, id, type, at, reference, amount, reason, details);
  }
}
