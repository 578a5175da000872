package dev.doorbuster.push.message;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.awaitInboxMessages;
import static dev.doorbuster.push.PushTestFixture.awaitMails;
import static dev.doorbuster.push.PushTestFixture.awaitMessage;
import static dev.doorbuster.push.PushTestFixture.createContact;
import static dev.doorbuster.push.PushTestFixture.extractStrings;
import static dev.doorbuster.push.PushTestFixture.getEmailAddress;
import static dev.doorbuster.push.PushTestFixture.getInbox;
import static dev.doorbuster.push.PushTestFixture.postMessage;
import static dev.doorbuster.push.PushTestFixture.putContact;
import static dev.doorbuster.push.PushTestFixture.sendMessage;
import static dev.doorbuster.push.PushTestFixture.uniqueName;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.push.Channel;
import dev.doorbuster.events.push.DeliveryResult;
import dev.doorbuster.events.push.MessageContent;
import dev.doorbuster.events.push.PushRequest;
import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.TestEvents;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MessageTest {
  private final String user = createContact();
  private final String template = uniqueName("template");

  @Test
  void variablesAreEscapedOnlyInHtmlAndCannotInjectHeaders() {
    putContact(user, Map.of("name", "O'Hara & <Co>", "email", getEmailAddress(user)));
    var content = Map.of("subject", "{{name}}{{x}}", "text", "{{name}}", "html", "<b>{{name}}</b>");
    var variables = Map.of("x", "\r\nBcc: eve@example.com");

    postMessage(user, "email", Map.of("content", content, "variables", variables))
        .expectStatus(202);

    var mail = awaitMails(user, 1).getFirst();
    assertThat(mail.getSubject()).isEqualTo("O'Hara & <Co> Bcc: eve@example.com");
    assertThat(mail.getHeader("Bcc")).isNull();
    assertThat(mail.getTo()).containsExactly(getEmailAddress(user));
    assertThat(mail.getText().strip()).isEqualTo("O'Hara & <Co>");
    assertThat(mail.getHtml().strip()).isEqualTo("<b>O&#39;Hara &amp; &lt;Co&gt;</b>");
  }

  @Test
  void requestsWithSameIdempotencyKeyCreateOneMessage() {
    var shop = SERVICE.shop().idempotent(user);
    var body = Map.of("userId", user, "channels", List.of("inbox"), "template", "order-paid");

    var ids =
        ConcurrentRunner.run(
            8, _ -> shop.post("/v1/messages", body).expectStatus(202).getString("id"));

    assertThat(ids).containsOnly(ids.getFirst());
    assertThat(getInbox(user).getItems()).hasSize(1);
  }

  @Test
  void messageToUserWithoutAddressIsSuppressed() {
    var message = awaitMessage(sendMessage(uniqueName("nobody"), "email", "Hi"), "suppressed");

    assertThat(message.getString("deliveries.0.reason")).isEqualTo("no_address");
  }

  @Test
  void templateIsValidatedOnSaveAndUpdateAppliesImmediately() {
    var path = "/v1/templates/" + template;
    var admin = SERVICE.admin();
    var request = Map.of("template", template, "variables", Map.of("code", 7));
    assertThat(admin.put(path, Map.of("text", "Hi\n{{/x}}")).expectStatus(400).getString("detail"))
        .contains("line 2");
    postMessage(user, "inbox", request).expectStatus(422, "unknown_template");

    admin.put(path, Map.of("text", "Code {{code}}")).expectStatus(201);
    postMessage(user, "inbox", request).expectStatus(202);
    admin.put(path, Map.of("text", "{{name}}: {{code}}")).expectStatus(200);
    postMessage(user, "inbox", request).expectStatus(202);
    admin.put(path, Map.of("enabled", false)).expectStatus(200);
    awaitMessage(postMessage(user, "inbox", request).getString("id"), "suppressed");

    assertThat(extractStrings(getInbox(user).getItems(), "text"))
        .containsExactly("Ann: 7", "Code 7");
    assertThat(extractStrings(SERVICE.reader().getAllItems("/v1/templates"), "name"))
        .startsWith("sale-won", "order-paid")
        .contains(template);
  }

  @Test
  void unconfiguredChannelRejectsMessageOnAllChannels() {
    var body = Map.of("userId", user, "channels", List.of("inbox", "app"), "template", "sale-won");

    SERVICE
        .shop()
        .idempotent()
        .post("/v1/messages", body)
        .expectStatus(422, "channel_not_configured");

    assertThat(getInbox(user).getItems()).isEmpty();
  }

  @Test
  void kafkaRequestIsDeduplicatedAndInvalidRequestIsParkedForReplay() {
    var events = TestEvents.get();
    var inbox = List.of(Channel.INBOX);
    var unknownTemplateRequest = new PushRequest(user, inbox, template, null, null, null);
    var validRequest =
        new PushRequest(
            user, inbox, null, new MessageContent(null, "Hi {{name}}", null), null, null);
    var requested = events.publish(EventType.PUSH_REQUESTED, validRequest);
    events.publish(requested);
    events.publish(EventType.PUSH_REQUESTED, unknownTemplateRequest);

    var parked =
        waitUntil(
            () ->
                SERVICE.admin().getAllItems("/ops/parked-events").stream()
                    .filter(event -> event.toString().contains(template))
                    .toList(),
            found -> !found.isEmpty());
    SERVICE.admin().put("/v1/templates/" + template, Map.of("text", "Late")).expectStatus(201);
    SERVICE
        .admin()
        .post("/ops/parked-events/" + extractStrings(parked, "id").getFirst() + "/replay");

    assertThat(extractStrings(awaitInboxMessages(user, 2), "text"))
        .containsExactly("Late", "Hi Ann");
    var result =
        events.awaitEvent(
            EventType.PUSH_SETTLED,
            DeliveryResult.class,
            o -> requested.id().equals(o.requestId()));
    awaitMessage(result.data().messageId(), "delivered");
  }
}
