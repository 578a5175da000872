package dev.doorbuster.system.upgrade;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.Topic;
import dev.doorbuster.testkit.TestJson;
import dev.doorbuster.testkit.TestResponse;
import java.time.Instant;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** Parked events can be replayed, and their stored handler names are migrated to current ones. */
record ParkedEventScenario(UpgradeContext context) implements UpgradeScenario {

  private static final String USER_ID = "parked-user";
  private static final String UNREADABLE_PAYLOAD = "{unreadable";
  private static final String MISSING_TEMPLATE = "missing-template";

  @Override
  public void seed(ApiSnapshot snapshot) {
    context.events().publishRaw(Topic.PUSH_REQUESTS, USER_ID, UNREADABLE_PAYLOAD);
    assertThat(context.awaitParkedEvent("push", UNREADABLE_PAYLOAD).hasNonNull("handler"))
        .isFalse();
    assertThat(getHandler(parkPushRequest("old-request"))).isEqualTo("pushRequests");
    assertThat(getHandler(parkSaleWon("old-win"))).isEqualTo("wins");

    for (String service : UpgradeContext.SERVICE_NAMES) {
      snapshot.register(
          service + " /ops/parked-events",
          () -> TestJson.MAPPER.valueToTree(context.listParkedEvents(service)),
          "handler");
    }
  }

  @Override
  public void verify() {
    JsonNode unreadable = context.awaitParkedEvent("push", UNREADABLE_PAYLOAD);
    JsonNode pushRequest = context.awaitParkedEvent("push", "old-request");
    JsonNode saleWon = context.awaitParkedEvent("order", "old-win");
    String currentPushHandler = getHandler(parkPushRequest("new-request"));
    String currentOrderHandler = getHandler(parkSaleWon("new-win"));

    replayEvent("push", unreadable).expectStatus(422, "still_fails");
    replayEvent("order", saleWon).expectStatus(422, "still_fails");
    context.push().putTemplate(MISSING_TEMPLATE, "Replayed");
    replayEvent("push", pushRequest).expectStatus(200);
    waitUntil(
        () -> assertThat(context.push().listInboxSubjects(USER_ID)).containsExactly("Replayed"));
    assertThat(context.listParkedEvents("push")).doesNotContain(pushRequest);

    assertThat(unreadable.hasNonNull("handler")).isFalse();
    assertThat(getHandler(pushRequest)).isEqualTo(currentPushHandler).isNotEqualTo("pushRequests");
    assertThat(getHandler(saleWon)).isEqualTo(currentOrderHandler).isNotEqualTo("wins");
  }

  private JsonNode parkPushRequest(String eventId) {
    context
        .events()
        .publishRaw(
            Topic.PUSH_REQUESTS,
            USER_ID,
            PushClient.createRequestEvent(eventId, Instant.now(), USER_ID, MISSING_TEMPLATE));
    return context.awaitParkedEvent("push", eventId);
  }

  /** The event is readable, but its discount makes the order's total negative. */
  private JsonNode parkSaleWon(String eventId) {
    String orderId = UUID.randomUUID().toString();
    String payload =
        """
        {"specversion": "1.0", "type": "sale.won", "source": "/tests", "id": "%s", "data": {
          "orderId": "%s", "saleId": "parked-sale", "saleTitle": "Mugs", "userId": "parked-buyer",
          "item": {"sku": "mug", "quantity": 1, "unitPrice": 100}, "currency": "EUR",
          "charges": [{"type": "discount", "amount": 200}], "paymentWindowSeconds": 900}}
        """
            .formatted(eventId, orderId);
    context.events().publishRaw(Topic.SALES, orderId, payload);
    return context.awaitParkedEvent("order", eventId);
  }

  private TestResponse replayEvent(String service, JsonNode parkedEvent) {
    return context
        .system()
        .getEndpoint(service)
        .admin()
        .post("/ops/parked-events/" + parkedEvent.path("id").asString() + "/replay");
  }

  private static String getHandler(JsonNode parkedEvent) {
    assertThat(parkedEvent.hasNonNull("handler")).as("%s has a handler", parkedEvent).isTrue();
    return parkedEvent.path("handler").asString();
  }
}
