package dev.doorbuster.push.notification;

import dev.doorbuster.events.common.Charge;
import dev.doorbuster.events.common.LineItem;
import dev.doorbuster.events.common.ShippingAddress;
import dev.doorbuster.events.order.OrderSnapshot;
import dev.doorbuster.events.sale.SaleWon;
import dev.doorbuster.push.template.TemplateVariables;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The template variables of a sale win or an order.
 *
 * @param eventVariables the variables that only one of the two event types has
 */
record OrderTemplateVariables(
    UUID orderId,
    @Nullable String reference,
    @Nullable String number,
    @Nullable String saleId,
    List<LineItem> items,
    BigInteger total,
    String currency,
    @Nullable ShippingAddress shipTo,
    boolean noShipping,
    TemplateVariables eventVariables)
    implements TemplateVariables {

  private static final DateTimeFormatter DEADLINE_FORMAT =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm z", Locale.ENGLISH);

  static OrderTemplateVariables from(SaleWon saleWon) {
    var items = List.of(saleWon.item());
    return new OrderTemplateVariables(
        saleWon.orderId(),
        null,
        null,
        saleWon.saleId(),
        items,
        Charge.calculateTotal(items, saleWon.charges()),
        saleWon.currency(),
        saleWon.shipTo(),
        Boolean.FALSE.equals(saleWon.requiresShipping()),
        name ->
            switch (name) {
              case "pageUrl" -> saleWon.pageUrl();
              case "saleTitle" -> saleWon.saleTitle();
              case "paymentWindow" -> formatDuration(saleWon.paymentWindowSeconds());
              default -> null;
            });
  }

  static OrderTemplateVariables from(OrderSnapshot order, ZoneId zone) {
    return new OrderTemplateVariables(
        order.id(),
        order.reference(),
        order.number(),
        order.saleId(),
        order.items(),
        BigInteger.valueOf(order.total()),
        order.currency(),
        order.shipTo(),
        Boolean.FALSE.equals(order.requiresShipping()),
        name ->
            switch (name) {
              case "payBy" -> DEADLINE_FORMAT.format(order.payBy().atZone(zone));
              case "carrier" -> order.carrier();
              case "trackingNumber" -> order.trackingNumber();
              case "trackingUrl" -> order.trackingUrl();
              case "refundDue" -> formatMoneyIfPositive(order.refundDue(), order.currency());
              case "refunded" -> formatMoneyIfPositive(order.refunded(), order.currency());
              default -> null;
            });
  }

  @Override
  public @Nullable Object get(String name) {
    return switch (name) {
      case "orderId" -> orderId.toString();
      case "orderNumber" ->
          reference != null ? reference : Objects.requireNonNullElse(number, orderId.toString());
      case "number" -> number;
      case "noShipping" -> noShipping;
      case "reference" -> reference;
      case "saleId" -> saleId;
      case "items" -> items.stream().map(this::toItemVariables).toList();
      case "total" -> formatMoney(total, currency);
      case "free" -> total.signum() == 0;
      case "currency" -> currency;
      case "shipTo" -> shipTo == null ? null : toAddressVariables(shipTo);
      default -> eventVariables.get(name);
    };
  }

  private static @Nullable String formatMoneyIfPositive(
      @Nullable Long minorUnits, String currency) {
    return minorUnits == null || minorUnits == 0
        ? null
        : formatMoney(BigInteger.valueOf(minorUnits), currency);
  }

  /** Uses the currency's fraction digits and ISO code, which are independent of the locale. */
  private static String formatMoney(BigInteger minorUnits, String currency) {
    int decimals = Math.max(0, Currency.getInstance(currency).getDefaultFractionDigits());
    return new BigDecimal(minorUnits, decimals).toPlainString() + " " + currency;
  }

  /** Rounds down, so that the payment window is never overstated. */
  private static String formatDuration(int seconds) {
    if (seconds < 120) {
      return seconds + (seconds == 1 ? " second" : " seconds");
    }
    return seconds < 7200 ? seconds / 60 + " minutes" : seconds / 3600 + " hours";
  }

  private Map<String, Object> toItemVariables(LineItem item) {
    return Map.of(
        "sku", item.sku(),
        "title", Objects.requireNonNullElse(item.title(), item.sku()),
        "quantity", item.quantity(),
        "unitPrice", formatMoney(BigInteger.valueOf(item.unitPrice()), currency));
  }

  private static Map<String, Object> toAddressVariables(ShippingAddress address) {
    return Map.of(
        "name",
        address.name(),
        "mobile",
        address.mobile(),
        "address",
        address.address(),
        "address2",
        Objects.toString(address.address2(), ""),
        "city",
        Objects.toString(address.city(), ""),
        "region",
        Objects.toString(address.region(), ""),
        "postalCode",
        Objects.toString(address.postalCode(), ""),
        "country",
        Objects.toString(address.country(), ""));
  }
}
