package dev.doorbuster.push.delivery;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.SMS;
import static dev.doorbuster.push.PushTestFixture.awaitMessage;
import static dev.doorbuster.push.PushTestFixture.createContact;
import static dev.doorbuster.push.PushTestFixture.extractStrings;
import static dev.doorbuster.push.PushTestFixture.sendMessage;
import static dev.doorbuster.push.PushTestFixture.setConsent;
import static dev.doorbuster.push.ScriptedSmsProvider.ACCEPTED;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.push.PushTestFixture;
import dev.doorbuster.push.TestCampaign;
import dev.doorbuster.push.provider.DeliveryReceiptListener;
import dev.doorbuster.push.provider.OutboundMessage;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.push.provider.SendResult.AccountError;
import dev.doorbuster.push.provider.SendResult.InvalidRecipient;
import dev.doorbuster.push.provider.SendResult.Retry;
import dev.doorbuster.push.provider.SendResult.Unknown;
import dev.doorbuster.testkit.TestResponse;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** Tests the effect of each provider result, and of a missing result, on a delivery. */
class SendResultHandlingTest {
  private final String user = createContact();
  private final JdbcTemplate jdbc = SERVICE.getBean(JdbcTemplate.class);

  @BeforeEach
  void resetFailureCount() {
    SERVICE.admin().post("/v1/channels/sms/resume").expectStatus(200);
  }

  @Test
  void transientFailureIsRetriedWithSameIdUntilRetriesAreExhausted() {
    var failingUser = createContact();
    SMS.stubResults(user, Retry.forRecipient("busy"), Retry.forRecipient("busy"));
    SMS.stubResults(failingUser, _ -> Retry.forRecipient("mailbox full"));

    var campaign = TestCampaign.start("sms", List.of(user, failingUser));

    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("accepted", 1, "failed", 1));
    assertThat(extractStrings(campaign.listDeliveries(""), "reason"))
        .containsExactly(null, "mailbox full");
    assertThat(SMS.getMessagesTo(user).stream().map(OutboundMessage::deliveryId).distinct())
        .hasSize(1);
    assertThat(SMS.getMessagesTo(failingUser)).hasSize(4);
  }

  @Test
  void retryHasPriorityOverUnattemptedCampaignDeliveries() {
    SMS.stubResults(user, Retry.forRecipient("busy"));
    var audience =
        new ArrayList<>(PushTestFixture.createContacts(PushTestFixture.uniqueName("tag"), 300));
    audience.addFirst(user);

    var campaign = TestCampaign.start("sms", audience, Map.of("ratePerSecond", 10));

    waitUntil(() -> assertThat(SMS.getMessagesTo(user)).hasSize(2));
    assertThat(campaign.performAction("cancel").awaitFinalCounts()).containsKey("cancelled");
  }

  @Test
  void invalidAddressIsSuppressedUntilUserSubscribes() {
    SMS.stubResults(user, new InvalidRecipient("not a mobile number", true));

    var campaign = TestCampaign.start("sms", List.of(user, createContact()));

    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("accepted", 1, "failed", 1));
    assertThat(
            awaitMessage(sendMessage(user, "sms", "Hi"), "suppressed")
                .getString("deliveries.0.reason"))
        .isEqualTo("dead_address");
    setConsent(user, "sms", true);
    awaitMessage(sendMessage(user, "sms", "Hi"), "accepted");
  }

  @Test
  void campaignRetryRemovesAddressSuppression() {
    var stillInvalidUser = createContact();
    var invalidNumber = new InvalidRecipient("not a mobile number", true);
    SMS.stubResults(user, invalidNumber);
    SMS.stubResults(stillInvalidUser, _ -> invalidNumber);
    var campaign = TestCampaign.start("sms", List.of(user, stillInvalidUser));
    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("failed", 2));

    assertThat(campaign.performAction("retry").awaitFinalCounts())
        .isEqualTo(Map.of("accepted", 1, "failed", 1));

    awaitMessage(sendMessage(user, "sms", "Hi"), "accepted");
    awaitMessage(sendMessage(stillInvalidUser, "sms", "Hi"), "suppressed");
  }

  @ParameterizedTest
  @CsvSource({
    "+1 (555) 010-01.99, +15550100199",
    "+44 (0)7700 900555, +447700900555",
    "0044 7700 900555, +447700900555"
  })
  void phoneNumberIsNormalizedForProvider(String input, String expected) {
    PushTestFixture.putContact(user, Map.of("mobile", input));

    awaitMessage(sendMessage(user, "sms", "Hi"), "accepted");

    assertThat(SMS.getMessagesTo(user).getFirst().getAddress()).isEqualTo(expected);
  }

  @Test
  void unknownOutcomeIsResentExactlyOnce() {
    SMS.stubResults(user, _ -> new Unknown("timeout"));

    awaitMessage(sendMessage(user, "sms", "Hi"), "unknown");

    assertThat(SMS.getMessagesTo(user)).hasSize(2);
  }

  @Test
  void campaignRetryResendsUnknownAndFailedDeliveries() {
    var failing = createContact();
    var acceptedUser = createContact();
    SMS.stubResults(user, new Unknown("timeout"));
    SMS.stubResults(failing, new InvalidRecipient("no route", false));
    var campaign =
        TestCampaign.start(
            "sms", List.of(user, failing, acceptedUser), Map.of("onUnknown", "hold"));
    assertThat(campaign.awaitFinalCounts())
        .isEqualTo(Map.of("accepted", 1, "failed", 1, "unknown", 1));

    assertThat(campaign.performAction("retry").awaitFinalCounts()).isEqualTo(Map.of("accepted", 3));

    assertThat(SMS.getMessagesTo(user)).hasSize(2);
    assertThat(SMS.getMessagesTo(acceptedUser)).hasSize(1);
  }

  @Test
  void staleAttemptResultDoesNotOverwriteNewerAttempt() {
    var staleResult = new CompletableFuture<SendResult>();
    var newerResult = new CompletableFuture<SendResult>();
    SMS.stubResults(user, send -> (send == 1 ? staleResult : newerResult).join());
    var id = sendMessage(user, "sms", "Hi");
    expireLease();
    waitUntil(() -> assertThat(SMS.getMessagesTo(user)).hasSize(2));

    staleResult.complete(new InvalidRecipient("stale", false));
    // Both connections were busy, so this result is recorded no earlier than the stale one.
    awaitMessage(sendMessage(createContact(), "sms", "Hi"), "accepted");
    awaitMessage(id, "sending");
    newerResult.complete(ACCEPTED);

    assertThat(awaitMessage(id, "accepted").getLong("deliveries.0.attempts")).isEqualTo(2);
  }

  @Test
  void resultAfterLeaseExpiryResolvesUnknownDelivery() {
    var staleResult = new CompletableFuture<SendResult>();
    SMS.stubResults(user, _ -> staleResult.join());
    var campaign = TestCampaign.start("sms", List.of(user), Map.of("onUnknown", "hold"));
    expireLease();
    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("unknown", 1));

    staleResult.complete(ACCEPTED);

    campaign.awaitCount("accepted", 1);
    assertThat(SMS.getMessagesTo(user)).hasSize(1);
  }

  @Test
  void receiptMayPrecedeSendResultAndDeliveredStateIsFinal() {
    var receipts = SERVICE.getBean(DeliveryReceiptListener.class);
    SMS.stubResults(
        user,
        _ -> {
          receipts.onDelivered(SMS.getMessagesTo(user).getFirst().deliveryId());
          return ACCEPTED;
        });
    var bouncing = createContact();
    var campaign = TestCampaign.start("sms", List.of(user, bouncing));
    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("delivered", 1, "accepted", 1));

    receipts.onFailed(SMS.getMessagesTo(user).getFirst().deliveryId(), "late", _ -> false);
    receipts.onFailed(
        SMS.getMessagesTo(bouncing).getFirst().deliveryId(), "unreachable", _ -> false);
    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("delivered", 1, "failed", 1));

    receipts.onDelivered(SMS.getMessagesTo(bouncing).getFirst().deliveryId());
    assertThat(campaign.awaitFinalCounts())
        .as("after a success receipt from a later attempt")
        .isEqualTo(Map.of("delivered", 2));
  }

  @Test
  void lateFailureReceiptDoesNotSuppressUpdatedPhoneNumber() {
    awaitMessage(sendMessage(user, "sms", "Hi"), "accepted");
    var sent = SMS.getMessagesTo(user).getFirst();
    PushTestFixture.putContact(user, Map.of("mobile", "+447700900556"));

    SERVICE
        .getBean(DeliveryReceiptListener.class)
        .onFailed(sent.deliveryId(), "a landline", sent.getAddress()::equals);

    awaitMessage(sendMessage(user, "sms", "Again"), "accepted");
  }

  @Test
  void accountFaultLimitedToOneMessageFailsOnlyThatMessage() {
    SMS.stubResults(user, _ -> new AccountError("no such template"));
    var id = sendMessage(user, "sms", "Hi");

    waitUntil(() -> {
      var other = sendMessage(createContact(), "sms", "Hi");
      waitUntil(() -> {
        jdbc.update("UPDATE medium_gate SET probe_at = paused_at WHERE medium = 'SMS'");
        assertThat(getMessageState(other)).isEqualTo("accepted");
      });
      assertThat(getMessageState(id)).isEqualTo("failed");
    });

    assertThat(listChannels().getString("items.2.state")).isEqualTo("active");
  }

  @Test
  void accountFaultPausesChannelWithReasonAndKeepsDeliveryPending() {
    var id = pauseSms();

    assertThat(listChannels().getString("items.2.reason")).isEqualTo("no balance");
    assertThat(extractStrings(listChannels().getItems(), "state"))
        .containsExactly("active", "active", "paused", "not_configured");
    awaitMessage(id, "pending");
    awaitMessage(sendMessage(user, "email", "Hi"), "accepted");
    assertThat(SMS.getMessagesTo(user)).hasSize(1);
    assertThat(SERVICE.admin().post("/v1/channels/sms/resume").getString("state"))
        .isEqualTo("active");
    awaitMessage(id, "accepted");
  }

  @Test
  void successfulProbeResumesPausedChannel() {
    var id = pauseSms();

    jdbc.update("UPDATE medium_gate SET probe_at = paused_at WHERE medium = 'SMS'");

    awaitMessage(id, "accepted");
    assertThat(listChannels().getString("items.2.state")).isEqualTo("active");
  }

  private String pauseSms() {
    SMS.stubResults(user, new AccountError("no balance"));
    var id = sendMessage(user, "sms", "Hi");
    waitUntil(() -> assertThat(listChannels().getString("items.2.state")).isEqualTo("paused"));
    return id;
  }

  private static String getMessageState(String messageId) {
    return SERVICE.shop().get("/v1/messages/" + messageId).getString("deliveries.0.state");
  }

  private static TestResponse listChannels() {
    return SERVICE.reader().get("/v1/channels").expectStatus(200);
  }

  /** Expires the lease of the in-flight send, as a paused process would. */
  private void expireLease() {
    waitUntil(() -> assertThat(SMS.getMessagesTo(user)).hasSize(1));
    jdbc.update(
        "UPDATE delivery SET due_at = ? WHERE user_id = ?",
        JdbcSupport.toDateTime(Instant.now().minusSeconds(1)),
        user);
  }
}
