package dev.doorbuster.push.notification;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.awaitInboxMessages;
import static dev.doorbuster.push.PushTestFixture.awaitMails;
import static dev.doorbuster.push.PushTestFixture.createContact;
import static dev.doorbuster.push.PushTestFixture.extractStrings;
import static dev.doorbuster.push.PushTestFixture.getInbox;
import static dev.doorbuster.push.PushTestFixture.getMailsTo;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.order.OrderSnapshot;
import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.push.PushTestFixture;
import dev.doorbuster.push.TestOrders;
import dev.doorbuster.testkit.TestEvents;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

class PaymentNotificationTest {
  private final TestEvents events = TestEvents.get();
  private final JdbcTemplate jdbc = SERVICE.getBean(JdbcTemplate.class);
  private final String user = createContact();
  private final OrderSnapshot paidOrder = TestOrders.createOrder(UUID.randomUUID(), user);

  @Test
  void latePaymentAndEachRefundAreNotifiedOnce() {
    var expired =
        TestOrders.modifyOrder(
            paidOrder,
            "state",
            "expired",
            "paidAt",
            null,
            "received",
            4498,
            "refunded",
            0,
            "refundDue",
            4498);
    var partlyRefunded =
        TestOrders.modifyOrder(expired, "version", 2, "refunded", 1000, "refundDue", 3498);
    var refunded = TestOrders.modifyOrder(expired, "version", 3, "refunded", 4498, "refundDue", 0);

    for (var order :
        List.of(expired, expired, partlyRefunded, refunded, partlyRefunded, refunded)) {
      events.publish(EventType.ORDER_UPDATED, order);
    }
    events.awaitConsumed();

    assertThat(listInboxTexts())
        .containsExactly(
            "Hello Ann. We have refunded a total of 44.98 EUR for order A-17.",
            "Hello Ann. We have refunded a total of 10.00 EUR for order A-17. Another 34.98 EUR will follow.",
            "Hello Ann. We received a payment that could not be applied to order A-17. We owe you 44.98 EUR, and will refund it.");
    awaitMails(user, 3);
  }

  @Test
  void creditAndRepublishedSnapshotsSendNothing() {
    var longAgo = Instant.now().minus(Duration.ofDays(100));
    events.publish(EventType.ORDER_PAID, paidOrder);
    events.publish(EventType.ORDER_PAID, TestOrders.modifyOrder(paidOrder, "republished", true));
    events.publish(
        EventType.ORDER_UPDATED,
        TestOrders.modifyOrder(paidOrder, "received", 4498, "refundDue", 500));
    events.publish(
        EventType.ORDER_UPDATED,
        TestOrders.modifyOrder(paidOrder, "refunded", 500, "republished", true));
    events.publish(
        EventType.ORDER_PAID,
        TestOrders.modifyOrder(
            paidOrder, "id", UUID.randomUUID(), "createdAt", longAgo, "republished", true));
    events.awaitConsumed();

    assertThat(listInboxTexts())
        .containsExactly("Hello Ann. Thank you. Order A-17 is paid in full: 44.98 EUR.");
  }

  @Test
  void orderWithoutShippingShowsNumberAndAsksForNoAddress() {
    events.publish(
        EventType.ORDER_PAID,
        TestOrders.modifyOrder(
            paidOrder,
            "reference",
            null,
            "number",
            "K7Q-42X",
            "shipTo",
            null,
            "requiresShipping",
            false));
    events.publish(
        EventType.ORDER_PAID,
        TestOrders.modifyOrder(paidOrder, "id", UUID.randomUUID(), "shipTo", null));

    assertThat(extractStrings(awaitInboxMessages(user, 2), "text"))
        .anyMatch(text -> text.endsWith("Order K7Q-42X is paid in full: 44.98 EUR."))
        .anyMatch(text -> text.contains("A-17") && text.contains("Tell us where to send it"));
  }

  @Test
  void paymentRequestEmailIsCancelledAfterPaymentWindow() {
    var win = TestOrders.createSaleWon(paidOrder.id(), user);
    events.publish(
        new Event<>("late", "/tests", EventType.SALE_WON, Instant.now().minusSeconds(901), win));

    waitUntil(() ->
        assertThat(
                SERVICE.shop().getAllItems("/v1/deliveries?channel=email&orderId=" + win.orderId()))
            .extracting(delivery ->
                delivery.path("state").asString() + " " + delivery.path("reason").asString())
            .containsExactly("cancelled expired"));
    assertThat(getMailsTo(user)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"ORDER_PAID, paid", "ORDER_CANCELLED, cancelled", "ORDER_EXPIRED, expired"})
  void queuedPaymentRequestsAreCancelledWhenOrderStopsAwaitingPayment(
      EventType type, String state) {
    var order = createUnpaidOrder(60);
    var otherOrder = createUnpaidOrder(60);
    var now = Instant.now();
    jdbc.update(
        "UPDATE medium_gate SET reason = 'outage', paused_at = ?, probe_at = ? WHERE medium = 'EMAIL'",
        JdbcSupport.toDateTime(now),
        JdbcSupport.toDateTime(now.plus(Duration.ofDays(1))));
    try {
      for (var each : List.of(order, otherOrder)) {
        events.publish(EventType.SALE_WON, TestOrders.createSaleWon(each.id(), user));
        events.publish(EventType.ORDER_CREATED, each);
      }
      events.awaitConsumed();
      sendRemindersAfter(order, 31);

      events.publish(type, TestOrders.modifyOrder(order, "version", 2, "state", state));
      events.awaitConsumed();
    } finally {
      SERVICE.admin().post("/v1/channels/email/resume").expectStatus(200);
    }

    awaitEmailStates(
        order, "sale-won cancelled", "payment-reminder cancelled", "order-" + state + " accepted");
    awaitEmailStates(otherOrder, "sale-won accepted", "payment-reminder accepted");
  }

  @Test
  void winConsumedAfterPaymentSendsNoPaymentRequest() {
    events.publish(EventType.ORDER_PAID, paidOrder);
    events.awaitConsumed();

    events.publish(EventType.SALE_WON, TestOrders.createSaleWon(paidOrder.id(), user));

    awaitEmailStates(paidOrder, "order-paid accepted", "sale-won cancelled");
  }

  @Test
  void failedPaymentRequestCannotBeRetriedAfterPayment() {
    PushTestFixture.putContact(user, Map.of("email", "ü" + PushTestFixture.getEmailAddress(user)));
    events.publish(EventType.SALE_WON, TestOrders.createSaleWon(paidOrder.id(), user));
    awaitEmailStates(paidOrder, "sale-won failed");
    var ids = extractStrings(listEmailDeliveries(paidOrder), "id");

    events.publish(EventType.ORDER_PAID, paidOrder);
    events.awaitConsumed();

    var response = SERVICE.admin().post("/v1/deliveries/retry", Map.of("ids", ids));
    assertThat(response.getLong("skipped")).isEqualTo(1);
  }

  @Test
  void reminderIsSentOnceAtHalfOfWindow() {
    var order = createUnpaidOrder(60);
    events.publish(EventType.ORDER_CREATED, order);
    events.awaitConsumed();

    sendRemindersAfter(order, 29);
    assertThat(listInboxTexts()).isEmpty();
    sendRemindersAfter(order, 31);
    assertThat(listInboxTexts())
        .singleElement()
        .asString()
        .contains("Pay 44.98 EUR by 20", "order A-17");

    events.publish(
        EventType.ORDER_UPDATED,
        TestOrders.modifyOrder(order, "version", 2, "payBy", order.payBy().plusSeconds(1200)));
    events.awaitConsumed();
    sendRemindersAfter(order, 45);
    assertThat(listInboxTexts()).hasSize(1);
  }

  @Test
  void shortWindowAndPaidOrderGetNoReminderInAnyEventOrder() {
    var paidFirst = createUnpaidOrder(12);
    var paidLast = createUnpaidOrder(12);
    events.publish(EventType.ORDER_CREATED, createUnpaidOrder(9));
    events.publish(
        EventType.ORDER_PAID, TestOrders.modifyOrder(paidFirst, "version", 2, "state", "paid"));
    events.publish(EventType.ORDER_CREATED, paidLast);
    events.awaitConsumed();
    events.publish(EventType.ORDER_CREATED, paidFirst);
    events.publish(
        EventType.ORDER_PAID, TestOrders.modifyOrder(paidLast, "version", 2, "state", "paid"));
    events.awaitConsumed();

    sendRemindersAfter(paidFirst, 7);

    assertThat(listInboxTexts()).hasSize(2).allMatch(text -> text.contains("is paid in full"));
  }

  @Test
  void scheduledReminderStoresNoAddressAndSkipsErasedUser() {
    var order = createUnpaidOrder(60);
    events.publish(EventType.ORDER_CREATED, order);
    events.awaitConsumed();
    assertThat(loadReminderSnapshots(order))
        .singleElement()
        .asString()
        .contains("A-17", user)
        .doesNotContain("High St");

    events.publish(EventType.USER_ERASED, new UserErased(user));
    events.awaitConsumed();
    sendRemindersAfter(order, 31);

    assertThat(listInboxTexts()).isEmpty();
    assertThat(loadReminderSnapshots(order)).isEmpty();
  }

  private List<String> loadReminderSnapshots(OrderSnapshot order) {
    return jdbc.query(
        "SELECT snapshot FROM payment_reminder WHERE order_id = ?",
        (row, _) -> row.getString(1),
        (Object) Uuids.toBytes(order.id()));
  }

  private static List<JsonNode> listEmailDeliveries(OrderSnapshot order) {
    return SERVICE.shop().getAllItems("/v1/deliveries?channel=email&orderId=" + order.id());
  }

  private static void awaitEmailStates(OrderSnapshot order, String... expectedTemplatesAndStates) {
    waitUntil(() ->
        assertThat(listEmailDeliveries(order))
            .extracting(delivery ->
                delivery.path("template").asString() + " " + delivery.path("state").asString())
            .containsExactlyInAnyOrder(expectedTemplatesAndStates));
  }

  private OrderSnapshot createUnpaidOrder(int windowMinutes) {
    return TestOrders.modifyOrder(
        paidOrder,
        "id",
        UUID.randomUUID(),
        "state",
        "awaiting_payment",
        "paidAt",
        null,
        "payBy",
        paidOrder.createdAt().plus(Duration.ofMinutes(windowMinutes)));
  }

  private static void sendRemindersAfter(OrderSnapshot order, int minutes) {
    SERVICE
        .getBean(PaymentReminderJob.class)
        .sendRemindersDueAt(order.createdAt().plus(Duration.ofMinutes(minutes)));
  }

  private List<String> listInboxTexts() {
    return extractStrings(getInbox(user).getItems(), "text");
  }
}
