package dev.doorbuster.push.erasure;

import static dev.doorbuster.events.EventType.ORDER_PAID;
import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.SMS;
import static dev.doorbuster.push.PushTestFixture.awaitInboxMessages;
import static dev.doorbuster.push.PushTestFixture.awaitMessage;
import static dev.doorbuster.push.PushTestFixture.createContact;
import static dev.doorbuster.push.PushTestFixture.extractStrings;
import static dev.doorbuster.push.PushTestFixture.getEmailAddress;
import static dev.doorbuster.push.PushTestFixture.getInbox;
import static dev.doorbuster.push.PushTestFixture.putContact;
import static dev.doorbuster.push.PushTestFixture.sendMessage;
import static dev.doorbuster.push.PushTestFixture.setConsent;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.push.PushTestFixture;
import dev.doorbuster.push.TestCampaign;
import dev.doorbuster.push.TestOrders;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.testkit.TestEvents;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class ErasureAndRetentionTest {
  private static final SendResult RETRY_TOMORROW =
      new SendResult.Retry("later", Duration.ofDays(1), false);

  private final String user = createContact();

  @Test
  void erasureRemovesContactAndMessagesButKeepsCountsAndOptOut() {
    var events = TestEvents.get();
    putContact(
        user, Map.of("name", "Zelda Quux", "email", getEmailAddress(user), "mobile", "+15550100"));
    var orderId = UUID.randomUUID();
    var delayed = TestEvents.createEvent(ORDER_PAID, TestOrders.createOrder(orderId, user));
    var campaign = TestCampaign.start("inbox", List.of(user));
    campaign.awaitFinalCounts();
    awaitMessage(sendMessage(user, "email", "Dear {{name}}"), "accepted");
    var pendingMessageId = createPendingSms();
    setConsent(user, "email", false);

    events.publish(EventType.USER_ERASED, new UserErased(user));

    waitUntil(() -> SERVICE.shop().get("/v1/contacts/" + user).expectStatus(404));
    assertThat(getInbox(user).getItems()).isEmpty();
    assertThat(SERVICE.shop().getAllItems("/v1/deliveries?userId=" + user)).isEmpty();
    var sql = "SELECT id FROM delivery WHERE CONCAT_WS(' ', subject, body) LIKE '%Zelda%'";
    assertThat(SERVICE.getBean(JdbcTemplate.class).queryForList(sql)).isEmpty();
    awaitMessage(pendingMessageId, "cancelled");
    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("delivered", 1));

    events.publish(delayed);
    events.publish(EventType.ORDER_SHIPPED, TestOrders.createOrder(orderId, user));
    assertThat(extractStrings(awaitInboxMessages(user, 1), "subject"))
        .containsExactly("Order A-17 has shipped");
    var sameAddressUser = PushTestFixture.uniqueName("user");
    putContact(sameAddressUser, Map.of("email", getEmailAddress(user)));
    assertThat(SERVICE.shop().get("/v1/contacts/" + sameAddressUser).getString("unsubscribed.0"))
        .isEqualTo("email");
  }

  @Test
  void campaignCreatedBeforeErasureCancelsErasedRecipient() {
    var draft =
        TestCampaign.createDraft(
            "inbox", Map.of("userIds", List.of(user, createContact())), Map.of());
    TestEvents.get().publish(EventType.USER_ERASED, new UserErased(user));
    waitUntil(() -> SERVICE.shop().get("/v1/contacts/" + user).expectStatus(404));

    assertThat(draft.performAction("start").awaitFinalCounts())
        .isEqualTo(Map.of("delivered", 1, "cancelled", 1));

    assertThat(SERVICE.shop().getAllItems("/v1/deliveries?userId=" + user)).isEmpty();
  }

  @Test
  void delayedErasureKeepsDataWrittenAfterItsTimestamp() {
    var erasure = TestEvents.createEvent(EventType.USER_ERASED, new UserErased(user));
    sendMessage(user, "inbox", "Old");
    putContact(user, Map.of("name", "New Name"));
    sendMessage(user, "inbox", "Welcome back");

    TestEvents.get().publish(erasure);

    waitUntil(() ->
        assertThat(extractStrings(getInbox(user).getItems(), "text"))
            .containsExactly("Welcome back"));
    assertThat(SERVICE.shop().get("/v1/contacts/" + user).getString("name")).isEqualTo("New Name");
  }

  @Test
  void purgeDeletesExpiredInboxMessagesAndKeepsPendingDeliveries() {
    sendMessage(user, "inbox", "Hi");
    var pendingMessageId = createPendingSms();

    purgeAfter(Duration.ofDays(89));
    assertThat(getInbox(user).getItems()).hasSize(1);
    purgeAfter(Duration.ofDays(91));

    assertThat(getInbox(user).getItems()).isEmpty();
    awaitMessage(pendingMessageId, "pending");
  }

  private String createPendingSms() {
    SMS.stubResults(user, RETRY_TOMORROW);
    var id = sendMessage(user, "sms", "Dear {{name}}");
    waitUntil(() -> assertThat(SMS.getMessagesTo(user)).hasSize(1));
    awaitMessage(id, "pending");
    return id;
  }

  private static void purgeAfter(Duration time) {
    SERVICE.getBean(RetentionPurgeJob.class).purgeExpiredAt(Instant.now().plus(time));
  }
}
