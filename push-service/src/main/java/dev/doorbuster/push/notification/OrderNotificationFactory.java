package dev.doorbuster.push.notification;

import static java.util.Objects.requireNonNullElse;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.order.OrderSnapshot;
import dev.doorbuster.events.sale.SaleWon;
import dev.doorbuster.push.delivery.DeliveryOrigin;
import dev.doorbuster.push.template.BuiltInTemplate;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Decides which notifications a sale win or an order snapshot causes. */
@Component
class OrderNotificationFactory {

  /** The index of each is persisted in delivery keys, so only append to this list. */
  private static final List<BuiltInTemplate> ONCE_PER_ORDER =
      List.of(
          BuiltInTemplate.SALE_WON,
          BuiltInTemplate.ORDER_PAID,
          BuiltInTemplate.ORDER_EXPIRED,
          BuiltInTemplate.ORDER_CANCELLED,
          BuiltInTemplate.ORDER_SHIPPED,
          BuiltInTemplate.ORDER_DELIVERED,
          BuiltInTemplate.PAYMENT_REMINDER);

  /** Wins and order events have separate topics, so one of these can precede a payment request. */
  private static final List<Integer> PAYMENT_WINDOW_END_INDEXES =
      Stream.of(
              BuiltInTemplate.ORDER_PAID,
              BuiltInTemplate.ORDER_EXPIRED,
              BuiltInTemplate.ORDER_CANCELLED)
          .map(ONCE_PER_ORDER::indexOf)
          .toList();

  private static final int FIRST_AMOUNT_INDEX = 100;

  /** A prime that keeps a delivery key's part below a billion. */
  private static final int AMOUNT_MODULUS = 49_999_991;

  private final Clock clock;

  OrderNotificationFactory(Clock clock) {
    this.clock = clock;
  }

  Notification createWinNotification(SaleWon win, String eventId, Instant at) {
    var variables = OrderTemplateVariables.from(win);
    var expiresAt =
        variables.total().signum() == 0 ? null : at.plusSeconds(win.paymentWindowSeconds());
    return new Notification(
        BuiltInTemplate.SALE_WON,
        DeliveryOrigin.ORDER,
        win.orderId(),
        ONCE_PER_ORDER.indexOf(BuiltInTemplate.SALE_WON),
        win.userId(),
        variables,
        eventId,
        at,
        expiresAt,
        expiresAt == null ? List.of() : PAYMENT_WINDOW_END_INDEXES);
  }

  Stream<Notification> createNotifications(
      EventType type, OrderSnapshot order, String eventId, Instant at) {
    var templates =
        switch (type) {
          case ORDER_PAID -> Stream.of(BuiltInTemplate.ORDER_PAID);
          case ORDER_EXPIRED -> Stream.of(BuiltInTemplate.ORDER_EXPIRED);
          case ORDER_CANCELLED -> Stream.of(BuiltInTemplate.ORDER_CANCELLED);
          case ORDER_SHIPPED -> Stream.of(BuiltInTemplate.ORDER_SHIPPED);
          case ORDER_DELIVERED -> Stream.of(BuiltInTemplate.ORDER_DELIVERED);
          case ORDER_UPDATED -> selectRefundTemplates(order);
          default -> Stream.<BuiltInTemplate>empty();
        };
    return templates.map(template -> createNotification(template, order, eventId, at));
  }

  Notification createNotification(
      BuiltInTemplate template, OrderSnapshot order, @Nullable String eventId, Instant at) {
    return new Notification(
        template,
        DeliveryOrigin.ORDER,
        order.id(),
        getMessageIndex(template, order),
        order.userId(),
        OrderTemplateVariables.from(order, clock.getZone()),
        eventId,
        at,
        template == BuiltInTemplate.PAYMENT_REMINDER ? order.payBy() : null,
        template == BuiltInTemplate.PAYMENT_REMINDER ? PAYMENT_WINDOW_END_INDEXES : List.of());
  }

  /** A republished snapshot reports no ledger entry, and its refund may be long past. */
  private static Stream<BuiltInTemplate> selectRefundTemplates(OrderSnapshot order) {
    var templates = Stream.<BuiltInTemplate>builder();
    if (!Boolean.TRUE.equals(order.republished())) {
      if (getUnappliedAmount(order) > 0 && order.refundDue() > 0) {
        templates.add(BuiltInTemplate.REFUND_DUE);
      }
      if (getRefundedAmount(order) > 0) {
        templates.add(BuiltInTemplate.REFUND_SENT);
      }
    }
    return templates.build();
  }

  /**
   * A refund message is keyed by a cumulative amount, so it is sent each time that amount grows.
   */
  private static int getMessageIndex(BuiltInTemplate template, OrderSnapshot order) {
    return switch (template) {
      case REFUND_DUE ->
          FIRST_AMOUNT_INDEX + 2 * Math.floorMod(getUnappliedAmount(order), AMOUNT_MODULUS);
      case REFUND_SENT ->
          FIRST_AMOUNT_INDEX + 2 * Math.floorMod(getRefundedAmount(order), AMOUNT_MODULUS) + 1;
      default -> ONCE_PER_ORDER.indexOf(template);
    };
  }

  /** The sum of the payments that bought nothing: late, repeated, or of the wrong amount. */
  private static long getUnappliedAmount(OrderSnapshot order) {
    return requireNonNullElse(order.received(), 0L) - (order.paidAt() == null ? 0 : order.total());
  }

  private static long getRefundedAmount(OrderSnapshot order) {
    return requireNonNullElse(order.refunded(), 0L);
  }
}
