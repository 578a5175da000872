package dev.doorbuster.push.webhook;

import static dev.doorbuster.events.EventType.ORDER_CREATED;
import static dev.doorbuster.events.EventType.ORDER_UPDATED;
import static dev.doorbuster.events.EventType.USER_ERASED;
import static dev.doorbuster.events.EventType.USER_SIGNED_IN;
import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.webhook.WebhookReceiver.OK;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.events.user.UserSignedIn;
import dev.doorbuster.push.PushTestFixture;
import dev.doorbuster.push.TestOrders;
import dev.doorbuster.push.messaging.WebhookEventHandler;
import dev.doorbuster.push.provider.StubHttpServer.Response;
import dev.doorbuster.testkit.TestEvents;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class WebhookApiTest {
  private static final Response RETRY_IN_ONE_HOUR =
      new Response(429, "", Map.of("Retry-After", "3600"));

  private final String userId = PushTestFixture.uniqueName("hooked");
  private final TestEvents events = TestEvents.get();
  private final UserSignedIn signIn =
      new UserSignedIn(userId, LocalDate.of(2027, 1, 5), 3, 17, false);

  private void awaitStates(String... states) {
    var path = "/v1/deliveries?channel=webhook&userId=" + userId;
    waitUntil(() ->
        assertThat(PushTestFixture.extractStrings(SERVICE.admin().getAllItems(path), "state"))
            .containsExactlyInAnyOrder(states));
  }

  @Test
  void subscribedEventIsDeliveredOnceWithValidSignature() throws Exception {
    try (var receiver = new WebhookReceiver(userId, _ -> OK, "user.signed_in", "order.returned")) {
      var event = events.publish(USER_SIGNED_IN, signIn);
      var request = receiver.awaitRequests(1).getFirst();
      events.publish(event);
      events.publish(ORDER_UPDATED, TestOrders.createOrder(UUID.randomUUID(), userId));
      events.publish(
          new Event<>("old", "/tests", USER_SIGNED_IN, Instant.now().minusSeconds(3600), signIn));
      events.awaitConsumed();

      awaitStates("delivered");
      new com.standardwebhooks.Webhook(receiver.createResponse.getString("secret"))
          .verify(request.body(), request.headers());
      assertThat(request.uri()).hasToString("/hooks?shop=1");
      assertThat(request.getHeader("Content-Type")).isEqualTo("application/json");
      assertThat(request.body())
          .isEqualTo(
              """
              {"type":"user.signed_in","timestamp":"%s",\
              "data":{"userId":"%s","day":"2027-01-05","streak":3,"total":17,"backfill":false}}\
              """
                  .formatted(event.time().truncatedTo(ChronoUnit.MICROS), userId));
    }
  }

  @Test
  void failedRequestIsRetriedWithSameIdWithoutFollowingRedirects() {
    var responses =
        List.of(
            new Response(401, ""),
            new Response(307, "", Map.of("Location", "/x")),
            Response.DISCONNECT,
            OK);
    try (var receiver = new WebhookReceiver(userId, n -> responses.get(n - 1), "user.signed_in")) {
      events.publish(USER_SIGNED_IN, signIn);
      awaitStates("delivered");
      assertThat(receiver.getRequests())
          .hasSize(4)
          .allMatch(c -> c.uri().getPath().equals("/hooks"));
      assertThat(
              receiver.getRequests().stream()
                  .map(request -> request.getHeader("webhook-id"))
                  .distinct())
          .hasSize(1);
    }
  }

  @Test
  void failedDeliveryIsRetriedOnRequestAndThenLosesItsPayload() {
    try (var receiver =
        new WebhookReceiver(userId, n -> n <= 4 ? new Response(500, "") : OK, "user.signed_in")) {
      var since = Instant.now().toString();
      events.publish(USER_SIGNED_IN, signIn);
      awaitStates("failed");

      SERVICE
          .admin()
          .post("/v1/deliveries/retry", Map.of("channel", "webhook", "since", since))
          .expectStatus(202);

      awaitStates("delivered");
      assertThat(receiver.getRequests().stream().map(request -> request.body()).distinct())
          .hasSize(1);
      var sql = "SELECT body FROM delivery WHERE user_id = ?";
      assertThat(SERVICE.getBean(JdbcTemplate.class).queryForList(sql, String.class, userId))
          .containsOnlyNulls();
    }
  }

  @Test
  void webhookWithoutDueDeliveryIsNotPolled() {
    try (var idle = new WebhookReceiver(userId, _ -> OK, "order.returned");
        var deferred = new WebhookReceiver(userId, _ -> RETRY_IN_ONE_HOUR, "user.signed_in")) {
      events.publish(USER_SIGNED_IN, signIn);
      deferred.awaitRequests(1);
      awaitStates("pending");

      assertThat(SERVICE.getBean(WebhookDeliverySource.class).getQueueIds()).isEmpty();
      assertThat(idle.getRequests()).isEmpty();
    }
  }

  @Test
  void status410DisablesWebhookUntilEnabled() {
    var responses = List.of(RETRY_IN_ONE_HOUR, new Response(410, ""), OK);
    try (var receiver = new WebhookReceiver(userId, n -> responses.get(n - 1), "user.signed_in")) {
      events.publish(USER_SIGNED_IN, signIn);
      events.publish(USER_SIGNED_IN, signIn);
      awaitStates("cancelled", "failed");
      assertThat(SERVICE.reader().get(receiver.path).getString("state")).isEqualTo("disabled");
      events.publish(USER_SIGNED_IN, signIn);
      events.awaitConsumed();

      SERVICE.admin().post(receiver.path + "/enable").expectStatus(200);
      events.publish(USER_SIGNED_IN, signIn);
      awaitStates("cancelled", "failed", "delivered");
    }
  }

  @Test
  void deleteCancelsPendingDeliveries() {
    try (var receiver = new WebhookReceiver(userId, _ -> RETRY_IN_ONE_HOUR, "user.signed_in")) {
      events.publish(USER_SIGNED_IN, signIn);
      receiver.awaitRequests(1);
      var id = receiver.createResponse.getString("id");
      assertThat(SERVICE.reader().get("/v1/webhooks").getText())
          .contains(id)
          .doesNotContain("whsec");

      SERVICE.admin().delete(receiver.path).expectStatus(204);
      awaitStates("cancelled");
      SERVICE.admin().delete(receiver.path).expectStatus(404);
      assertThat(SERVICE.reader().get("/v1/webhooks").getText()).doesNotContain(id);
      assertThat(SERVICE.getBean(WebhookEventHandler.class).getEventTypes()).isEmpty();
    }
  }

  @Test
  void blockedReceiverDoesNotDelayOtherWebhooks() {
    var pendingResponse = new CompletableFuture<Response>();
    try (var blocked = new WebhookReceiver(userId, _ -> pendingResponse.join(), "user.signed_in");
        var responsive = new WebhookReceiver(userId, _ -> OK, "user.signed_in")) {
      events.publishAll(
          IntStream.range(0, 60)
              .mapToObj(_ -> TestEvents.createEvent(USER_SIGNED_IN, signIn))
              .toList());
      responsive.awaitRequests(60);
      assertThat(blocked.getRequests()).hasSizeLessThan(24);
      pendingResponse.complete(OK);
      assertThat(blocked.awaitRequests(60)).hasSize(60);
    }
  }

  @Test
  void erasureEventIsDeliveredAndRemovesPendingPayloadsOfUser() {
    try (var orders = new WebhookReceiver(userId, _ -> RETRY_IN_ONE_HOUR, "order.created");
        var erasures = new WebhookReceiver(userId, _ -> OK, "user.erased")) {
      var order = TestOrders.createOrder(UUID.randomUUID(), userId);
      events.publish(ORDER_CREATED, order);
      var lateEvent = TestEvents.createEvent(ORDER_CREATED, order);
      assertThat(orders.awaitRequests(1).getFirst().body()).contains("1 High St");

      events.publish(USER_ERASED, new UserErased(userId));
      erasures.awaitRequests(1);
      events.publish(lateEvent);
      events.awaitConsumed();

      var sql = "SELECT body FROM delivery WHERE body LIKE ?";
      assertThat(SERVICE.getBean(JdbcTemplate.class).queryForList(sql, "%" + order.id() + "%"))
          .isEmpty();
      assertThat(orders.getRequests()).hasSize(1);
    }
  }

  @Test
  void createRejectsUnknownEventTypeAndRequiresAdminRole() {
    var body = Map.of("url", "http://127.0.0.1/", "types", List.of("order.paid", "order_paid"));
    assertThat(SERVICE.admin().post("/v1/webhooks", body).expectStatus(400).getString("detail"))
        .contains("types[1]");
    SERVICE.shop().post("/v1/webhooks", body).expectStatus(403);
  }

  @Test
  void signatureMatchesTestVector() {
    var secret = "whsec_MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3";
    assertThat(
            WebhookClient.computeSignature(secret, "msg_1", 1767225600, "{\"type\":\"push.sent\"}"))
        .isEqualTo("v1,T1vCJLW0gB5LzyVXnEAkgWd/EYj/hcsh5iCBXYczwB8=");
  }
}
