package dev.doorbuster.system.upgrade;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.Topic;
import dev.doorbuster.system.fixture.RunningSystem;
import dev.doorbuster.system.fixture.ShopClient;
import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestEvents;
import io.lettuce.core.RedisClient;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The clients that scenarios share. They remain valid across {@link #restartSystem}. */
record UpgradeContext(
    RunningSystem system,
    ShopClient shop,
    PushClient push,
    AtomicReference<TestEvents> currentEvents)
    implements AutoCloseable {

  static final List<String> SERVICE_NAMES =
      List.of("seckill", "order", "distribution", "push", "stats");

  UpgradeContext(RunningSystem system) {
    this(
        system,
        new ShopClient(system),
        new PushClient(system),
        new AtomicReference<>(new TestEvents(system.readKafkaClientProperties())));
  }

  TestEvents events() {
    return currentEvents.get();
  }

  /** Replaces the Kafka clients too, because the release's broker has no SASL. */
  void restartSystem(Map<String, String> environment) {
    events().close();
    system.restart(environment);
    currentEvents.set(new TestEvents(system.readKafkaClientProperties()));
  }

  /** The body of an unpaid order that {@link ShopClient#payOrder} pays in full. */
  static Map<String, Object> createOrderRequest(String userId) {
    return Map.of(
        "userId",
        userId,
        "currency",
        "EUR",
        "reference",
        "order of " + userId,
        "items",
        List.of(Map.of("sku", "mug", "quantity", 1, "unitPrice", ShopClient.UNIT_PRICE)),
        "shipTo",
        ShopClient.SHIPPING_ADDRESS);
  }

  String placeOrder(String userId) {
    return system
        .order()
        .shop()
        .idempotent()
        .post("/v1/orders", createOrderRequest(userId))
        .expectStatus(201)
        .getString("id");
  }

  void awaitOrderState(String orderId, String state) {
    waitUntil(() -> assertThat(shop.getOrder(orderId).getString("state")).isEqualTo(state));
  }

  List<JsonNode> listParkedEvents(String service) {
    return system.getEndpoint(service).admin().getAllItems("/ops/parked-events");
  }

  /** Waits until {@code service} has parked an event whose payload contains {@code text}. */
  JsonNode awaitParkedEvent(String service, String text) {
    return Polling.await()
        .alias(service + " parks " + text)
        .until(
            () ->
                listParkedEvents(service).stream()
                    .filter(event -> event.path("payload").asString().contains(text))
                    .findFirst(),
            Optional::isPresent)
        .orElseThrow();
  }

  double getOutboxAgeSeconds(String service) {
    return system
        .getEndpoint(service)
        .reader()
        .get("/actuator/prometheus")
        .expectStatus(200)
        .getText()
        .lines()
        .filter(line -> line.startsWith("doorbuster_outbox_age_seconds"))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
        .findFirst()
        .orElseThrow();
  }

  /**
   * Waits until no event has effects left to apply. Work moves from a topic to a delivery, an
   * outbox and a topic again, so none remains if those are empty in that order and no topic has
   * grown.
   */
  void awaitIdle() {
    waitUntil(() -> {
      int recordCount = countRecords();
      events().awaitConsumed();
      assertThat(push.listDeliveries("state=pending"))
          .allMatch(delivery -> delivery.hasNonNull("campaignId"));
      assertThat(push.listDeliveries("state=sending")).isEmpty();
      SERVICE_NAMES.forEach(
          service -> assertThat(getOutboxAgeSeconds(service)).as(service).isZero());
      assertThat(countRecords()).isEqualTo(recordCount);
    });
  }

  private int countRecords() {
    return Stream.of(Topic.values()).mapToInt(topic -> events().readRecords(topic).size()).sum();
  }

  void flushRedis() {
    try (var client = RedisClient.create(system.getExportedVariables().get("REDIS_URL"));
        var connection = client.connect()) {
      assertThat(connection.sync().dbsize()).as("Redis keys before the flush").isPositive();
      connection.sync().flushall();
    }
  }

  @Override
  public void close() {
    events().close();
  }
}
