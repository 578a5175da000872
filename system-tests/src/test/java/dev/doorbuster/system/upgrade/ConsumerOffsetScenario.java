package dev.doorbuster.system.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.Topic;
import java.util.List;
import java.util.Map;

/**
 * Every consumer resumes at its committed offset. Handlers are idempotent and would hide a second
 * consumption, so the marker is an unreadable record that was parked and discarded: consuming it
 * again parks it again.
 */
record ConsumerOffsetScenario(UpgradeContext context) implements UpgradeScenario {

  private static final String OLD_MARKER = "marker before the upgrade: ";
  private static final String NEW_MARKER = "marker after the upgrade: ";
  private static final Map<String, List<Topic>> TOPICS_BY_SERVICE =
      Map.of(
          "seckill", List.of(Topic.ORDERS),
          "order", List.of(Topic.SALES, Topic.SHIPMENTS, Topic.PUSH),
          "distribution", List.of(Topic.ORDERS),
          "push",
              List.of(
                  Topic.SALES,
                  Topic.ORDERS,
                  Topic.SHIPMENTS,
                  Topic.PUSH,
                  Topic.PUSH_REQUESTS,
                  Topic.SIGN_INS),
          "stats", List.of(Topic.ORDERS));

  @Override
  public void seed(ApiSnapshot snapshot) {
    publishAndDiscardMarkers(OLD_MARKER);
  }

  @Override
  public void verify() {
    // Each topic has one partition, so an old marker would be parked before the new one.
    publishAndDiscardMarkers(NEW_MARKER);
    for (String service : TOPICS_BY_SERVICE.keySet()) {
      assertThat(context.listParkedEvents(service))
          .as(service)
          .noneMatch(event -> event.path("payload").asString().contains(OLD_MARKER));
    }
  }

  private void publishAndDiscardMarkers(String marker) {
    TOPICS_BY_SERVICE.values().stream()
        .flatMap(List::stream)
        .distinct()
        .forEach(topic -> context.events().publishRaw(topic, null, marker + topic + ";"));
    TOPICS_BY_SERVICE.forEach((service, topics) -> {
      for (Topic topic : topics) {
        String id = context.awaitParkedEvent(service, marker + topic + ";").path("id").asString();
        context
            .system()
            .getEndpoint(service)
            .admin()
            .delete("/ops/parked-events/" + id)
            .expectStatus(200);
      }
    });
  }
}
