package dev.doorbuster.push.message;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.SMS;
import static dev.doorbuster.push.PushTestFixture.awaitMessage;
import static dev.doorbuster.push.PushTestFixture.createContact;
import static dev.doorbuster.push.PushTestFixture.extractStrings;
import static dev.doorbuster.push.PushTestFixture.getInbox;
import static dev.doorbuster.push.PushTestFixture.postMessage;
import static dev.doorbuster.push.PushTestFixture.sendMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.Topic;
import dev.doorbuster.events.push.Channel;
import dev.doorbuster.events.push.MessageContent;
import dev.doorbuster.events.push.PushRequest;
import dev.doorbuster.platform.messaging.consumer.EventHandler;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.testkit.TestEvents;
import dev.doorbuster.testkit.TestJson;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class PushRequestTest {
  private final TestEvents events = TestEvents.get();
  private final String user = createContact();

  @Test
  @SuppressWarnings("unchecked") // The bean's class is not visible in this package.
  void requestRepeatedWithinOneBatchSendsOnlyTheFirst() {
    var handler = (EventHandler<PushRequest>) SERVICE.context().getBean("pushRequestEventHandler");

    handler.handle(
        List.of(
            createEvent("/shop", "First", Channel.INBOX),
            createEvent("/shop", "Second", Channel.INBOX, Channel.EMAIL)));

    assertThat(listInboxTexts()).containsExactly("First");
    assertThat(SERVICE.shop().getAllItems("/v1/deliveries?userId=" + user)).hasSize(1);
  }

  @Test
  void sameIdFromTwoSourcesSendsTwoMessages() {
    var fromShop = createEvent("/shop", "Shop", Channel.INBOX);
    events.publishAll(List.of(fromShop, createEvent("/support", "Support", Channel.INBOX)));
    events.awaitConsumed();
    events.publish(fromShop);
    events.awaitConsumed();

    assertThat(listInboxTexts()).containsExactly("Support", "Shop");
  }

  @Test
  void requestStoredUnderIdWithoutSourceIsNotSentAgain() {
    var messageId = UUID.fromString(sendMessage(user, "inbox", "Stored"));
    SERVICE
        .getBean(JdbcTemplate.class)
        .update(
            "UPDATE delivery SET source_id = ? WHERE source_id = ?",
            Uuids.toBytes(UUID.nameUUIDFromBytes((user + " welcome").getBytes(UTF_8))),
            Uuids.toBytes(messageId));

    events.publish(createEvent("/shop", "Again", Channel.INBOX));
    events.awaitConsumed();

    assertThat(listInboxTexts()).containsExactly("Stored");
  }

  @Test
  void binaryModeHasSameIdentityAsStructuredModeAndMalformedDataIsParked() {
    var event = createEvent("/shop", "Binary", Channel.INBOX);
    var headers =
        Map.of(
            "ce_specversion",
            "1.0",
            "ce_type",
            "push.requested",
            "ce_id",
            event.id(),
            "ce_source",
            event.source(),
            "content-type",
            "application/json");

    events.publishRaw(Topic.PUSH_REQUESTS, user, "{" + user, headers);
    events.publishRaw(Topic.PUSH_REQUESTS, user, TestJson.write(event.data()), headers);
    events.publish(createEvent("/shop", "Structured", Channel.INBOX));
    events.awaitConsumed();

    assertThat(listInboxTexts()).containsExactly("Binary");
    assertThat(extractStrings(SERVICE.admin().getAllItems("/ops/parked-events"), "payload"))
        .anyMatch(payload -> payload.contains("{" + user));
  }

  @Test
  void pendingMessageIsCancelledAtExpiresAt() {
    SMS.stubResults(user, _ -> new SendResult.Retry("later", Duration.ofDays(1), false));

    var id =
        postMessage(
                user,
                "sms",
                Map.of("content", Map.of("text", "Hi"), "expiresAt", Instant.now().plusSeconds(1)))
            .expectStatus(202)
            .getString("id");

    assertThat(awaitMessage(id, "cancelled").getString("deliveries.0.reason")).isEqualTo("expired");
  }

  @Test
  void expiredRequestReachesNoInbox() {
    var content = new MessageContent(null, "Late", null);
    events.publish(
        EventType.PUSH_REQUESTED,
        new PushRequest(
            user, List.of(Channel.INBOX), null, content, null, Instant.now().minusSeconds(1)));
    events.awaitConsumed();

    assertThat(extractStrings(SERVICE.shop().getAllItems("/v1/deliveries?userId=" + user), "state"))
        .containsExactly("cancelled");
    assertThat(listInboxTexts()).isEmpty();
  }

  private Event<PushRequest> createEvent(String source, String text, Channel... channels) {
    var request =
        new PushRequest(
            user, List.of(channels), null, new MessageContent(null, text, null), null, null);
    return new Event<>("welcome", source, EventType.PUSH_REQUESTED, Instant.now(), request);
  }

  private List<String> listInboxTexts() {
    return extractStrings(getInbox(user).getItems(), "text");
  }
}
