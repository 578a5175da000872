package dev.doorbuster.push.messaging;

import static dev.doorbuster.events.EventType.ORDER_CANCELLED;
import static dev.doorbuster.events.EventType.ORDER_DELIVERED;
import static dev.doorbuster.events.EventType.ORDER_EXPIRED;
import static dev.doorbuster.events.EventType.ORDER_PAID;
import static dev.doorbuster.events.EventType.ORDER_SHIPPED;
import static dev.doorbuster.events.EventType.PUSH_SETTLED;
import static dev.doorbuster.events.EventType.SALE_WON;
import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.awaitInboxMessages;
import static dev.doorbuster.push.PushTestFixture.awaitMails;
import static dev.doorbuster.push.PushTestFixture.createContact;
import static dev.doorbuster.push.PushTestFixture.extractStrings;
import static dev.doorbuster.push.PushTestFixture.setConsent;
import static dev.doorbuster.push.PushTestFixture.uniqueName;
import static dev.doorbuster.push.TestOrders.createOrder;
import static dev.doorbuster.testkit.TestEvents.createEvent;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.push.Channel;
import dev.doorbuster.events.push.DeliveryResult;
import dev.doorbuster.push.TestOrders;
import dev.doorbuster.testkit.TestEvents;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class OrderNotificationTest {
  private final TestEvents events = TestEvents.get();
  private final UUID orderId = UUID.randomUUID();

  @Test
  void outOfOrderEventsAreListedNewestFirstForBuyerWithoutContact() {
    var user = uniqueName("buyer");
    var won = createEvent(SALE_WON, TestOrders.createSaleWon(orderId, user));
    var paid = createEvent(ORDER_PAID, createOrder(orderId, user));
    var shipped = createEvent(ORDER_SHIPPED, createOrder(orderId, user));

    events.publishAll(List.of(shipped, paid, won));

    assertThat(extractStrings(awaitInboxMessages(user, 3), "text"))
        .containsExactly(
            "Order A-17 is on its way with DHL. Its tracking number is 00340434.",
            "Thank you. Order A-17 is paid in full: 44.98 EUR.",
            "We are holding 2 x Kettle for you. Pay 44.98 EUR within 15 minutes to keep it.");
    assertThat(
            extractStrings(
                SERVICE.shop().getAllItems("/v1/deliveries?orderId=" + orderId), "state"))
        .containsExactly("delivered", "delivered", "delivered");
  }

  @Test
  void duplicateOrderPaidEventsCreateOneInboxMessageAndOneEmail() {
    var user = createContact();
    var paid = createEvent(ORDER_PAID, createOrder(orderId, user));

    events.publishAll(List.of(paid, paid, paid));
    awaitInboxMessages(user, 1);
    events.publishAll(
        List.of(
            paid,
            createEvent(ORDER_PAID, createOrder(orderId, user)),
            createEvent(ORDER_DELIVERED, createOrder(orderId, user))));

    assertThat(extractStrings(awaitInboxMessages(user, 2), "subject"))
        .containsExactly("Order A-17 was delivered", "Order A-17 is paid");
    assertThat(SERVICE.shop().getAllItems("/v1/deliveries?orderId=" + orderId)).hasSize(4);
    assertThat(awaitMails(user, 2)).allMatch(mail -> mail.getText().startsWith("Hello Ann. "));
  }

  @Test
  void orderEmailIgnoresOptOutAndPublishesResult() {
    var user = createContact();
    setConsent(user, "email", false);

    var expired = events.publish(ORDER_EXPIRED, createOrder(orderId, user));

    assertThat(awaitMails(user, 1).getFirst().getHeader("List-Unsubscribe")).isNull();
    var result =
        events
            .awaitEvent(
                PUSH_SETTLED,
                DeliveryResult.class,
                each -> orderId.equals(each.orderId()) && each.channel() == Channel.EMAIL)
            .data();
    assertThat(result.state()).isEqualTo("accepted");
    assertThat(result.template()).isEqualTo("order-expired");
    assertThat(result.requestId()).isEqualTo(expired.id());
    assertThat(SERVICE.shop().get("/v1/messages/" + result.messageId()).getField("deliveries"))
        .hasSize(2);
  }

  @Test
  void amountsUseFractionDigitsOfCurrency() {
    var user = uniqueName("buyer");

    events.publish(ORDER_PAID, createOrder(UUID.randomUUID(), user, 1200, "JPY"));
    events.publish(ORDER_PAID, createOrder(UUID.randomUUID(), user, 1200, "KWD"));
    events.publish(ORDER_PAID, createOrder(UUID.randomUUID(), user, 5, "USD"));

    assertThat(String.join("\n", extractStrings(awaitInboxMessages(user, 3), "text")))
        .contains(": 1200 JPY.", ": 1.200 KWD.", ": 0.05 USD.");
  }

  @Test
  void disabledTemplateAndEventOlderThanRetentionSendNothing() {
    var user = uniqueName("buyer");
    var beforeRetention = Instant.now().minus(Duration.ofDays(91));
    SERVICE
        .admin()
        .put("/v1/templates/order-cancelled", Map.of("enabled", false))
        .expectStatus(200);
    try {
      events.publish(ORDER_CANCELLED, createOrder(orderId, user));
      events.publish(
          new Event<>("old", "/tests", ORDER_SHIPPED, beforeRetention, createOrder(orderId, user)));
      events.publish(ORDER_PAID, createOrder(orderId, user));

      assertThat(extractStrings(awaitInboxMessages(user, 1), "subject"))
          .containsExactly("Order A-17 is paid");
    } finally {
      SERVICE
          .admin()
          .put("/v1/templates/order-cancelled", Map.of("enabled", true))
          .expectStatus(200);
    }
  }
}
