package dev.doorbuster.push.retry;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.SMS;
import static dev.doorbuster.push.PushTestFixture.awaitMessage;
import static dev.doorbuster.push.PushTestFixture.createContact;
import static dev.doorbuster.push.PushTestFixture.extractStrings;
import static dev.doorbuster.push.PushTestFixture.sendMessage;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.push.PushTestFixture;
import dev.doorbuster.push.TestCampaign;
import dev.doorbuster.push.TestOrders;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.testkit.TestEvents;
import dev.doorbuster.testkit.TestResponse;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class DeliveryRetryTest {
  private static final SendResult NO_ROUTE = new SendResult.InvalidRecipient("no route", false);

  private final String user = createContact();

  @Test
  void retryByIdResendsFailedMessageWithItsContent() {
    SMS.stubResults(user, new SendResult.InvalidRecipient("landline", true));
    var messageId = sendMessage(user, "sms", "Your code");
    var ids =
        Map.of(
            "ids",
            List.of(awaitMessage(messageId, "failed").getString("deliveries.0.id"), "nosuch"));

    var response = postRetry(ids).expectStatus(202);

    assertThat(List.of(response.getLong("retried"), response.getLong("skipped")))
        .containsExactly(1L, 1L);
    awaitMessage(messageId, "accepted");
    assertThat(SMS.getMessagesTo(user).getLast().text()).isEqualTo("Your code");
    assertThat(postRetry(ids).getLong("retried")).as("once accepted").isZero();
  }

  @Test
  void retryByChannelCoversMessagesAndCampaignsSinceGivenTime() {
    SMS.stubResults(user, NO_ROUTE, NO_ROUTE, new SendResult.Unknown("timeout"));
    var earlierId = sendMessage(user, "sms", "Earlier");
    awaitMessage(earlierId, "failed");
    var since = Instant.now().toString();
    var laterId = sendMessage(user, "sms", "Later");
    awaitMessage(laterId, "failed");
    var campaign = TestCampaign.start("sms", List.of(user), Map.of("onUnknown", "hold"));
    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("unknown", 1));

    assertThat(postRetry(Map.of("channel", "sms", "since", since)).getLong("retried")).isEqualTo(2);

    awaitMessage(laterId, "accepted");
    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("accepted", 1));
    awaitMessage(earlierId, "failed");
  }

  @Test
  void retryResendsFailedOrderNotification() {
    PushTestFixture.putContact(user, Map.of("email", "ü" + PushTestFixture.getEmailAddress(user)));
    TestEvents.get().publish(EventType.ORDER_PAID, TestOrders.createOrder(UUID.randomUUID(), user));
    var failed =
        waitUntil(
            () -> SERVICE.shop().get("/v1/deliveries?state=failed&userId=" + user).getItems(),
            items -> items.size() == 1);
    PushTestFixture.putContact(user, Map.of("email", PushTestFixture.getEmailAddress(user)));

    postRetry(Map.of("ids", extractStrings(failed, "id"))).expectStatus(202);

    assertThat(PushTestFixture.awaitMails(user, 1).getFirst().getSubject()).contains("is paid");
  }

  @Test
  void retryDoesNotLiftOptOut() {
    SMS.stubResults(user, new SendResult.OptedOut("STOP"));
    var campaign = TestCampaign.start("sms", List.of(user));
    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("failed", 1));

    postRetry(Map.of("ids", extractStrings(campaign.listDeliveries(""), "id"))).expectStatus(202);

    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("suppressed", 1));
    assertThat(SMS.getMessagesTo(user)).hasSize(1);
  }

  @Test
  void retrySkipsErasedUserAndExpiredMessage() {
    var otherUser = createContact();
    SMS.stubResults(user, _ -> NO_ROUTE);
    SMS.stubResults(otherUser, NO_ROUTE);
    var campaign = TestCampaign.start("sms", List.of(user));
    campaign.awaitFinalCounts();
    var ids = new ArrayList<>(extractStrings(campaign.listDeliveries(""), "id"));
    for (var each : List.of(user, otherUser)) {
      ids.add(awaitMessage(sendMessage(each, "sms", "Hi"), "failed").getString("deliveries.0.id"));
    }
    SERVICE
        .getBean(JdbcTemplate.class)
        .update("UPDATE delivery SET expires_at = dated WHERE user_id = ?", otherUser);
    TestEvents.get().publish(EventType.USER_ERASED, new UserErased(user));
    waitUntil(
        () -> assertThat(SERVICE.shop().get("/v1/deliveries?userId=" + user).getItems()).isEmpty());

    assertThat(postRetry(Map.of("ids", ids)).getLong("skipped")).isEqualTo(3);
  }

  @Test
  void retryRequiresAdminAndExactlyOneSelector() {
    postRetry(Map.of()).expectStatus(400);
    postRetry(Map.of("ids", List.of("a"), "channel", "sms")).expectStatus(400);
    postRetry(Map.of("ids", List.of("a"), "since", "2027-01-01T00:00:00Z")).expectStatus(400);
    SERVICE.shop().post("/v1/deliveries/retry", Map.of("channel", "sms")).expectStatus(403);
  }

  private static TestResponse postRetry(Map<String, ?> body) {
    return SERVICE.admin().post("/v1/deliveries/retry", body);
  }
}
