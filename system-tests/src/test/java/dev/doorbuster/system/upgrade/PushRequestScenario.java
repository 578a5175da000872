package dev.doorbuster.system.upgrade;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.Topic;
import java.time.Instant;

/** A push request that the release has applied sends nothing when it is published again. */
record PushRequestScenario(UpgradeContext context) implements UpgradeScenario {
  private static final String USER_ID = "push-request-user";
  private static final String TEMPLATE = "welcome-back";

  @Override
  public void seed(ApiSnapshot snapshot) {
    context.push().putTemplate(TEMPLATE, "Welcome back");
    publishRequest("applied");
    waitUntil(() -> assertThat(context.push().listInboxSubjects(USER_ID)).hasSize(1));
  }

  @Override
  public void verify() {
    publishRequest("applied");
    publishRequest("new");
    context.events().awaitConsumed();

    assertThat(context.push().listInboxSubjects(USER_ID)).hasSize(2);
  }

  private void publishRequest(String eventId) {
    var event = PushClient.createRequestEvent(eventId, Instant.now(), USER_ID, TEMPLATE);
    context.events().publishRaw(Topic.PUSH_REQUESTS, USER_ID, event);
  }
}
