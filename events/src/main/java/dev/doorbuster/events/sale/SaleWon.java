package dev.doorbuster.events.sale;

import dev.doorbuster.events.common.Charge;
import dev.doorbuster.events.common.EventData;
import dev.doorbuster.events.common.LineItem;
import dev.doorbuster.events.common.ShippingAddress;
import dev.doorbuster.events.validation.Validation;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Stock of a sale is reserved for a buyer.
 *
 * @param orderId the id of the order to create, so a redelivered event creates no second order
 * @param paymentWindowSeconds counted from the order's creation
 * @param shipToGivenAt when the buyer provided {@code shipTo}, possibly long before the win
 * @param requiresShipping false if the order needs no address and no shipment; null means true
 * @param addressLocked true if only the shop may change the order's address; null means false
 * @param pageUrl the sale's page in the shop
 */
public record SaleWon(
    UUID orderId,
    String saleId,
    String saleTitle,
    String userId,
    LineItem item,
    List<Charge> charges,
    String currency,
    int paymentWindowSeconds,
    @Nullable ShippingAddress shipTo,
    @Nullable Instant shipToGivenAt,
    @Nullable Boolean requiresShipping,
    @Nullable Boolean addressLocked,
    @Nullable String pageUrl)
    implements EventData {

  public SaleWon {
    Validation.requirePresent("orderId", orderId);
    Validation.requireId("saleId", saleId);
    Validation.requirePresent("saleTitle", saleTitle);
    Validation.requireId("userId", userId);
    Validation.requirePresent("item", item);
    charges = Validation.requireList("charges", charges, 0, Charge.MAX_COUNT);
    Validation.requireCurrency("currency", currency);
    Validation.requireRange("paymentWindowSeconds", paymentWindowSeconds, 1, Integer.MAX_VALUE);
  }

  @Override
  public String key() {
    return orderId.toString();
  }
}
