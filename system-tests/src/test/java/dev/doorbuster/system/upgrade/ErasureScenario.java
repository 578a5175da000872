package dev.doorbuster.system.upgrade;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.Topic;
import java.time.Instant;
import java.util.Map;

/** An erased user stays erased, also when an event from before the erasure arrives late. */
final class ErasureScenario implements UpgradeScenario {

  private static final String USER_ID = "erased-user";

  private final UpgradeContext context;
  private final Instant beforeErasure = Instant.now();
  private String orderId = "";

  ErasureScenario(UpgradeContext context) {
    this.context = context;
  }

  @Override
  public void seed(ApiSnapshot snapshot) {
    var orderApi = context.system().order().shop();
    context.push().putContact(USER_ID, PushClient.toEmailAddress(USER_ID));
    context.push().putTemplate("before-erasure", "Before the erasure");
    context.push().putTemplate("after-erasure", "After the erasure");
    orderId = context.placeOrder(USER_ID);
    orderApi.post("/v1/orders/" + orderId + "/cancel").expectStatus(200);
    orderApi.post("/v1/erasures", Map.of("userId", USER_ID)).expectStatus(202);
    waitUntil(this::assertErased);

    snapshot.registerPaths(context.system().order(), "/v1/orders/" + orderId + "/history");
    snapshot.registerPaths(context.system().push(), "/v1/inbox/" + USER_ID);
  }

  @Override
  public void verify() {
    assertErased();
    // Both have one key and so one partition: the second is consumed after the first.
    publishRequest("before-erasure", beforeErasure);
    publishRequest("after-erasure", Instant.now());
    waitUntil(() -> assertThat(context.push().listInboxSubjects(USER_ID)).isNotEmpty());
    context.awaitIdle();
    assertThat(context.push().listInboxSubjects(USER_ID)).containsExactly("After the erasure");
  }

  private void assertErased() {
    context.system().push().shop().get("/v1/contacts/" + USER_ID).expectStatus(404);
    assertThat(context.shop().getOrder(orderId).getJson().hasNonNull("shipTo")).isFalse();
  }

  private void publishRequest(String template, Instant time) {
    context
        .events()
        .publishRaw(
            Topic.PUSH_REQUESTS,
            USER_ID,
            PushClient.createRequestEvent(template, time, USER_ID, template));
  }
}
