package dev.doorbuster.order.placement;

import dev.doorbuster.events.common.Charge;
import dev.doorbuster.events.common.LineItem;
import dev.doorbuster.events.common.ShippingAddress;
import dev.doorbuster.events.order.OrderSnapshot;
import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.order.domain.OrderTerms;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An order that the shop places.
 *
 * @param reference the shop's own order number
 * @param payment present if the buyer has paid the total already
 */
record CreateOrderRequest(
    String userId,
    String currency,
    List<LineItem> items,
    @Schema(requiredMode = Schema.RequiredMode.NOT_REQUIRED) List<Charge> charges,
    @Nullable String reference,
    @Nullable ShippingAddress shipTo,
    @Nullable Integer paymentWindowSeconds,
    @Nullable PrepaymentRequest payment) {

  private static final int DEFAULT_WINDOW_SECONDS = 1800;

  record PrepaymentRequest(String reference) {
    PrepaymentRequest {
      Validation.requireText("reference", reference, 200);
    }
  }

  CreateOrderRequest {
    Validation.requireId("userId", userId);
    Validation.requireCurrency("currency", currency);
    items = Validation.requireList("items", items, 1, OrderSnapshot.MAX_ITEMS);
    charges = Validation.requireList("charges", charges, 0, Charge.MAX_COUNT);
    Validation.requireMaxLength("reference", reference, 200);
    if (paymentWindowSeconds != null) {
      Validation.requireRange("paymentWindowSeconds", paymentWindowSeconds, 1, Integer.MAX_VALUE);
    }
  }

  OrderTerms toTerms() {
    long total = OrderTerms.calculateTotal(items, charges);
    return new OrderTerms(userId, items, charges, total, currency, reference, null, true, false);
  }

  Duration resolvePaymentWindow() {
    return Duration.ofSeconds(
        Objects.requireNonNullElse(paymentWindowSeconds, DEFAULT_WINDOW_SECONDS));
  }
}
