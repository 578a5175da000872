package dev.doorbuster.push.provider.twilio;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.user.UserSignedIn;
import dev.doorbuster.push.PushTestFixture;
import dev.doorbuster.push.provider.ProviderTestFixture;
import dev.doorbuster.push.provider.StubHttpServer;
import dev.doorbuster.push.provider.StubHttpServer.Response;
import dev.doorbuster.testkit.TestEvents;
import dev.doorbuster.testkit.TestResponse;
import dev.doorbuster.testkit.TestService;
import java.net.URLEncoder;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Starts a second replica with Twilio enabled, which receives the callbacks. */
class TwilioIntegrationTest {
  @AutoClose
  private static final StubHttpServer STUB_SERVER =
      new StubHttpServer(_ -> new Response(201, "{}"));

  @AutoClose
  private static final TestService REPLICA =
      SERVICE.startReplica(
          Map.of(
              "doorbuster.sms-provider", "twilio",
              "doorbuster.twilio.url", STUB_SERVER.getUrl().toString(),
              "doorbuster.twilio.account-sid", "AC1",
              "doorbuster.twilio.auth-token", "test-token",
              "doorbuster.twilio.from", "+15005550006"));

  private static TestResponse postStatusCallback(
      String messageId, String token, String status, String code) {
    return postStatusCallback(messageId, token, status, code, Map.of());
  }

  private static TestResponse postStatusCallback(
      String messageId,
      String token,
      String status,
      String code,
      Map<String, List<String>> extraFields) {
    var deliveryId = SERVICE.shop().get("/v1/messages/" + messageId).getString("deliveries.0.id");
    var path = "/v1/callbacks/twilio/" + deliveryId;
    var form = new HashMap<>(extraFields);
    form.putAll(
        Map.of(
            "MessageStatus", List.of(status),
            "ErrorCode", List.of(code),
            "AddedLater", List.of(ProviderTestFixture.TEXT)));
    var body =
        form.keySet().stream()
            .map(name -> name + "=" + URLEncoder.encode(form.get(name).getFirst(), UTF_8))
            .collect(joining("&"));
    return REPLICA
        .anonymous()
        .contentType("application/x-www-form-urlencoded")
        .header(
            "X-Twilio-Signature",
            TwilioProvider.computeSignature(token, PushTestFixture.PUBLIC_URL + path, form))
        .post(path, body);
  }

  private static String getDeliveryState(String messageId) {
    return SERVICE.shop().get("/v1/messages/" + messageId).getString("deliveries.0.state");
  }

  private static String sendSmsAndAwaitAccepted(String userId) {
    var id = PushTestFixture.sendMessage(userId, "sms", "Hi");
    PushTestFixture.awaitMessage(id, "accepted");
    return id;
  }

  @Test
  void callbackRequiresSignatureAndCannotRevertDeliveredState() {
    var id = sendSmsAndAwaitAccepted(PushTestFixture.createContact());
    postStatusCallback(id, "wrong", "delivered", "").expectStatus(403, "bad_signature");
    assertThat(getDeliveryState(id)).isEqualTo("accepted");

    postStatusCallback(id, "test-token", "delivered", "").expectStatus(200);
    postStatusCallback(id, "test-token", "sent", "").expectStatus(200);
    assertThat(getDeliveryState(id)).isEqualTo("delivered");
  }

  @Test
  void stopCallbackFailsDeliveryAndSuppressesNumber() {
    var userId = PushTestFixture.createContact();
    var id = sendSmsAndAwaitAccepted(userId);
    postStatusCallback(id, "test-token", "undelivered", "21610").expectStatus(200);

    assertThat(PushTestFixture.awaitMessage(id, "failed").getString("deliveries.0.reason"))
        .isEqualTo("Twilio undelivered 21610");
    PushTestFixture.awaitMessage(PushTestFixture.sendMessage(userId, "sms", "Again"), "suppressed");
  }

  @ParameterizedTest
  @CsvSource({
    "447911120001, +447911120001, 21610, suppressed",
    "447911120002, +447911120002, 21614, suppressed",
    "4915120000003, +4915120000003, 21610, suppressed",
    "+447911120004, +447911120004, 21610, suppressed",
    "447911120005, +447911120006, 21610, accepted"
  })
  void failureCallbackAppliesToSameNumberInAnySpelling(
      String storedNumber, String to, String code, String expectedState) {
    var userId = PushTestFixture.uniqueName("user");
    PushTestFixture.putContact(userId, Map.of("mobile", storedNumber));
    var id = sendSmsAndAwaitAccepted(userId);

    postStatusCallback(id, "test-token", "undelivered", code, Map.of("To", List.of(to)))
        .expectStatus(200);

    PushTestFixture.awaitMessage(
        PushTestFixture.sendMessage(userId, "sms", "Again"), expectedState);
  }

  @Test
  void webhookCreatedOnOneReplicaReceivesEventsConsumedByBoth() {
    var body = Map.of("url", STUB_SERVER.getUrl() + "/hook", "types", List.of("user.signed_in"));
    var id = REPLICA.admin().post("/v1/webhooks", body).expectStatus(201).getString("id");
    var prefix = PushTestFixture.uniqueName("replicas");
    TestEvents.get()
        .publishAll(
            IntStream.range(0, 40)
                .mapToObj(i -> new UserSignedIn(prefix + "-" + i, LocalDate.EPOCH, 1, 1, false))
                .map(signIn -> TestEvents.createEvent(EventType.USER_SIGNED_IN, signIn))
                .toList());
    waitUntil(() ->
        assertThat(STUB_SERVER.getRequests().stream().map(StubHttpServer.Request::body))
            .filteredOn(request -> request.contains(prefix + "-"))
            .doesNotHaveDuplicates()
            .hasSize(40));
    SERVICE.admin().delete("/v1/webhooks/" + id).expectStatus(204);
  }
}
