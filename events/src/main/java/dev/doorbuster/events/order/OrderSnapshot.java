package dev.doorbuster.events.order;

import dev.doorbuster.events.common.Charge;
import dev.doorbuster.events.common.EventData;
import dev.doorbuster.events.common.LineItem;
import dev.doorbuster.events.common.ShippingAddress;
import dev.doorbuster.events.shipment.ShipmentSnapshot;
import dev.doorbuster.events.validation.Validation;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The complete state of an order.
 *
 * @param version incremented by every change; the events of one change share it
 * @param cancelRequests the number of cancellations requested from distribution; see {@link
 *     ShipmentSnapshot#cancelsRefused()}
 * @param rejected whether the warehouse rejected the shipment, so its stock is not released
 * @param received the sum of the payments; null in an event of release 0.1.0, like the components
 *     after it
 * @param requiresShipping false if the order gets no shipment; null means true
 * @param republished true if the event repeats the current state for a consumer that missed it
 */
public record OrderSnapshot(
    UUID id,
    long version,
    String userId,
    OrderState state,
    List<LineItem> items,
    List<Charge> charges,
    long total,
    String currency,
    @Nullable String reference,
    @Nullable ShippingAddress shipTo,
    @Nullable String saleId,
    Instant createdAt,
    Instant payBy,
    @Nullable Instant paidAt,
    long refundDue,
    int cancelRequests,
    boolean rejected,
    @Nullable String carrier,
    @Nullable String trackingNumber,
    @Nullable String trackingUrl,
    @Nullable Long received,
    @Nullable Long refunded,
    @Nullable String number,
    @Nullable Boolean requiresShipping,
    @Nullable Boolean republished)
    implements EventData {

  public static final int MAX_ITEMS = 500;

  public OrderSnapshot {
    Validation.requirePresent("id", id);
    Validation.requireId("userId", userId);
    Validation.requirePresent("state", state);
    items = Validation.requireList("items", items, 1, MAX_ITEMS);
    charges = Validation.requireList("charges", charges, 0, Charge.MAX_COUNT);
    Validation.requireCurrency("currency", currency);
    Validation.requireMaxLength("reference", reference, 200);
    Validation.requirePresent("createdAt", createdAt);
    Validation.requirePresent("payBy", payBy);
  }

  @Override
  public String key() {
    return id.toString();
  }
}
