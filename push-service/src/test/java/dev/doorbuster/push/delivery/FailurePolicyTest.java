package dev.doorbuster.push.delivery;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.SMS;
import static dev.doorbuster.push.PushTestFixture.awaitMessage;
import static dev.doorbuster.push.PushTestFixture.createContact;
import static dev.doorbuster.push.PushTestFixture.createContacts;
import static dev.doorbuster.push.PushTestFixture.extractStrings;
import static dev.doorbuster.push.PushTestFixture.sendMessage;
import static dev.doorbuster.push.PushTestFixture.uniqueName;
import static dev.doorbuster.push.ScriptedSmsProvider.ACCEPTED;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.push.TestCampaign;
import dev.doorbuster.push.config.PushProperties;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.testkit.TestResponse;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.config.YamlPropertiesFactoryBean;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.JdbcTemplate;

/** Tests which failures pause a channel, and which are charged to one delivery or campaign. */
class FailurePolicyTest {
  private final JdbcTemplate jdbc = SERVICE.getBean(JdbcTemplate.class);

  @BeforeEach
  @AfterEach
  void resumeChannel() {
    SERVICE.admin().post("/v1/channels/sms/resume").expectStatus(200);
  }

  static Stream<SendResult> listOutageResults() {
    return Stream.of(
        new SendResult.Rejected("outage"),
        new SendResult.TransientError("outage", Duration.ZERO, true),
        new SendResult.Unknown("outage"),
        SendResult.Retry.forChannel("outage"));
  }

  @ParameterizedTest
  @MethodSource("listOutageResults")
  void outagePausesChannelAndFailsNobody(SendResult failure) {
    var logEvents = new ListAppender<ILoggingEvent>();
    logEvents.start();
    var logger = (Logger) LoggerFactory.getLogger("dev.doorbuster.push.dispatch");
    logger.addAppender(logEvents);
    var users = createContacts(uniqueName("tag"), 6);
    var recovery = new CompletableFuture<SendResult>();
    users.forEach(user -> SMS.stubResults(user, _ -> failure));
    var campaign = TestCampaign.start("sms", users.subList(1, 6));
    awaitChannelState("paused");
    SMS.stubResults(users.getFirst(), send -> send == 1 ? failure : recovery.join());
    var messageId = sendMessage(users.getFirst(), "sms", "Hi");

    waitUntil(() -> assertThat(SMS.getMessagesTo(users.getFirst())).isNotEmpty());
    var channel = awaitChannelState("paused");
    assertThat(channel.getString("items.2.reason")).isEqualTo("outage");
    assertThat(Instant.parse(channel.getString("items.2.oldestDueAt")))
        .isBeforeOrEqualTo(Instant.now());
    var gauge = SERVICE.getBean(MeterRegistry.class).get("doorbuster.channel.paused");
    assertThat(gauge.tag("channel", "sms").gauge().value()).isEqualTo(1);
    users.forEach(user -> SMS.stubResults(user, _ -> ACCEPTED));
    recovery.complete(ACCEPTED);

    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("accepted", 5));
    awaitMessage(messageId, "accepted");
    awaitChannelState("active");
    logger.detachAppender(logEvents);
    assertThat(logEvents.list)
        .map(ILoggingEvent::getFormattedMessage)
        .containsOnlyOnce("The sms channel is paused: outage");
  }

  @Test
  void firstMessageOfOutageOutlastsItsRetriesAndDoesNotBlockOthers() {
    var user = createContact();
    SMS.stubResults(user, _ -> new SendResult.Rejected("554"));
    var messageId = sendMessage(user, "sms", "Hi");
    waitUntil(() -> assertThat(SMS.getMessagesTo(user)).hasSizeGreaterThan(4));
    awaitChannelState("paused");
    awaitMessage(messageId, "pending");
    postponeProbe();

    awaitMessage(sendMessage(createContact(), "sms", "Hi"), "accepted");

    assertThat(awaitMessage(messageId, "failed").getString("deliveries.0.reason")).isEqualTo("554");
    awaitChannelState("active");
  }

  @Test
  void poisonMessageInCampaignFailsAlone() {
    var users = createContacts(uniqueName("tag"), 6);
    SMS.stubResults(users.getFirst(), _ -> new SendResult.Rejected("554"));

    assertThat(TestCampaign.start("sms", users).awaitFinalCounts())
        .isEqualTo(Map.of("accepted", 5, "failed", 1));

    awaitChannelState("active");
  }

  @Test
  void invalidTemplatePausesOnlyItsCampaign() {
    var users = createContacts(uniqueName("tag"), 4);
    users.forEach(user -> SMS.stubResults(user, _ -> new SendResult.InvalidTemplate("no SMS_1")));
    var campaign = TestCampaign.start("sms", users);

    assertThat(campaign.awaitState("paused").getString("reason")).contains("template", "no SMS_1");

    campaign.awaitCount("pending", 4);
    awaitMessage(sendMessage(users.getFirst(), "sms", "Hi"), "failed");
    assertThat(TestCampaign.start("sms", List.of(createContact())).awaitFinalCounts())
        .isEqualTo(Map.of("accepted", 1));
    users.forEach(user -> SMS.stubResults(user, _ -> ACCEPTED));
    assertThat(campaign.performAction("resume").awaitFinalCounts())
        .isEqualTo(Map.of("accepted", 4));
  }

  @Test
  void channelWideRetryAfterHoldsEverySource() {
    var user = createContact();
    SMS.stubResults(user, new SendResult.Retry("429", Duration.ofMinutes(4), true));
    var campaign = TestCampaign.start("sms", List.of(user));
    waitUntil(() ->
        assertThat(extractStrings(campaign.listDeliveries(""), "reason")).containsExactly("429"));
    var otherUser = createContact();
    var heldId = sendMessage(otherUser, "sms", "Hi");

    // Only the expiry job reaches it, which takes many poll intervals.
    expireDeliveries(otherUser);
    var lateUser = createContact();
    var lateId = sendMessage(lateUser, "sms", "Hi");

    assertThat(awaitMessage(heldId, "cancelled").getString("deliveries.0.reason"))
        .isEqualTo("expired");
    assertThat(SMS.getMessagesTo(otherUser)).isEmpty();
    assertThat(SMS.getMessagesTo(lateUser)).isEmpty();
    assertThat(loadBodies(otherUser)).containsOnlyNulls();
    jdbc.update("UPDATE medium_gate SET throttled_until = NULL WHERE medium = 'SMS'");
    awaitMessage(lateId, "accepted");
    campaign.performAction("cancel");
  }

  @Test
  void settledAtIsTimeOfOutcome() {
    var user = createContact();
    var result = new CompletableFuture<SendResult>();
    SMS.stubResults(user, _ -> result.join());
    var messageId = sendMessage(user, "sms", "Hi");
    assertThat(awaitMessage(messageId, "sending").getField("deliveries.0.settledAt").isNull())
        .isTrue();
    var beforeOutcome = Instant.now().truncatedTo(ChronoUnit.MILLIS);

    result.complete(ACCEPTED);

    var message = awaitMessage(messageId, "accepted");
    assertThat(Instant.parse(message.getString("deliveries.0.at"))).isBefore(beforeOutcome);
    assertThat(Instant.parse(message.getString("deliveries.0.settledAt")))
        .isAfterOrEqualTo(beforeOutcome);
  }

  @Test
  void bodyIsClearedOnceNoRetryIsPossible() {
    var user = createContact();
    SMS.stubResults(
        user,
        new SendResult.InvalidRecipient("no route", false),
        new SendResult.Accepted("sms-1", List.of(), true));
    awaitMessage(sendMessage(user, "email", "Mail"), "accepted");
    awaitMessage(sendMessage(user, "inbox", "Inbox"), "delivered");
    awaitMessage(sendMessage(user, "sms", "Failed"), "failed");
    awaitMessage(sendMessage(user, "sms", "Awaiting a receipt"), "accepted");
    assertThat(loadBodies(user)).map(Objects::nonNull).containsExactly(false, true, true, true);

    var now = Instant.now();
    jdbc.update(
        "UPDATE delivery_body_cursor SET delivery_id = (SELECT MIN(id) - 1 FROM delivery WHERE user_id = ?)",
        user);
    SERVICE.getBean(DeliveryCleanupRepository.class).clearBodiesOlderThan(now);

    assertThat(loadBodies(user)).map(Objects::nonNull).containsExactly(false, true, true, false);
  }

  @Test
  void bodyOfFailureIsClearedWhenItExpiresBehindCursor() {
    var user = createContact();
    SMS.stubResults(user, _ -> new SendResult.InvalidRecipient("no route", false));
    awaitMessage(sendMessage(user, "sms", "Expires"), "failed");
    var expiresAt = Instant.now().plus(Duration.ofDays(3)).truncatedTo(ChronoUnit.SECONDS);
    jdbc.update(
        "UPDATE delivery SET expires_at = ? WHERE user_id = ?",
        JdbcSupport.toDateTime(expiresAt),
        user);
    awaitMessage(sendMessage(user, "sms", "Never expires"), "failed");
    var repository = SERVICE.getBean(DeliveryCleanupRepository.class);

    new DeliveryBodyPurgeJob(repository, Clock.fixed(expiresAt.minusSeconds(1), ZoneOffset.UTC))
        .clearBodies();
    assertThat(loadBodies(user)).map(Objects::nonNull).containsExactly(true, true);

    new DeliveryBodyPurgeJob(repository, Clock.fixed(expiresAt, ZoneOffset.UTC)).clearBodies();
    assertThat(loadBodies(user)).map(Objects::nonNull).containsExactly(false, true);
  }

  @Test
  void defaultWebhookRetriesLastThreeDays() {
    var defaults = new YamlPropertiesFactoryBean();
    defaults.setResources(new ClassPathResource("push.yaml"));
    var properties =
        new Binder(new MapConfigurationPropertySource(defaults.getObject()))
            .bind("doorbuster.push", PushProperties.class)
            .get();
    var policy = RetryPolicy.forChannel(DeliveryChannel.WEBHOOK, properties);
    var total = Duration.ZERO;

    for (int failures = 0; !policy.isExhausted(failures); failures++) {
      total = total.plus(policy.calculateDelay(failures, Duration.ZERO));
    }

    assertThat(total).isBetween(Duration.ofDays(3), Duration.ofDays(4));
  }

  private void postponeProbe() {
    var tomorrow = JdbcSupport.toDateTime(Instant.now().plus(Duration.ofDays(1)));
    jdbc.update("UPDATE medium_gate SET probe_at = ? WHERE medium = 'SMS'", tomorrow);
  }

  private void expireDeliveries(String userId) {
    var expiresAt = JdbcSupport.toDateTime(Instant.now().plusSeconds(1));
    jdbc.update("UPDATE delivery SET expires_at = ? WHERE user_id = ?", expiresAt, userId);
  }

  private List<String> loadBodies(String userId) {
    return jdbc.queryForList(
        "SELECT body FROM delivery WHERE user_id = ? ORDER BY id", String.class, userId);
  }

  private static TestResponse awaitChannelState(String state) {
    return waitUntil(
        () -> SERVICE.reader().get("/v1/channels"),
        channels -> channels.getString("items.2.state").equals(state));
  }
}
