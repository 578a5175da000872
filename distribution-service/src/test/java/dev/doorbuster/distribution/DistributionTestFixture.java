package dev.doorbuster.distribution;

import static dev.doorbuster.testkit.Polling.waitUntil;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.shipment.ShipmentSnapshot;
import dev.doorbuster.testkit.TestEvents;
import dev.doorbuster.testkit.TestHttpClient;
import dev.doorbuster.testkit.TestResponse;
import dev.doorbuster.testkit.TestService;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import tools.jackson.databind.JsonNode;

/** The running service, and the requests that the tests share. */
abstract class DistributionTestFixture {

  static final TestService service =
      TestService.start("distribution", DistributionApplication::application);
  static final TestEvents events = TestEvents.get();
  static final TestHttpClient warehouse = service.warehouse();
  static final TestHttpClient csvClient = warehouse.contentType("text/csv");

  record TestShipment(OrderEventFactory order, String id) {
    String getPath() {
      return "/v1/shipments/" + id;
    }

    TestResponse fetch() {
      return warehouse.get(getPath()).expectStatus(200);
    }

    String getState() {
      return fetch().getString("state");
    }

    TestResponse dispatch(String trackingNumber) {
      return warehouse.post(
          getPath() + "/dispatch", Map.of("carrier", "DHL", "trackingNumber", trackingNumber));
    }

    TestResponse dispatch(String trackingNumber, TestResponse claim) {
      return warehouse.post(
          getPath() + "/dispatch",
          Map.of(
              "carrier",
              "DHL",
              "trackingNumber",
              trackingNumber,
              "claimId",
              claim.getString("id")));
    }

    TestResponse reject(String reason) {
      return warehouse.post(getPath() + "/reject", Map.of("reason", reason));
    }

    TestResponse track(String status, String occurredAt) {
      return warehouse.post(
          getPath() + "/tracking", Map.of("status", status, "occurredAt", occurredAt));
    }

    ShipmentSnapshot awaitEvent(EventType type) {
      return events
          .awaitEvent(
              type, ShipmentSnapshot.class, snapshot -> snapshot.orderId().equals(order.id()))
          .data();
    }
  }

  /** Tests share one queue, so this removes the shipments that earlier tests left pending. */
  @BeforeEach
  void claimAllPendingShipments() {
    waitUntil(() -> getShipmentIds(createClaim(1000)), List::isEmpty);
  }

  static TestShipment createPending() {
    return createPending(OrderEventFactory.forRandomUser());
  }

  static TestShipment createPending(OrderEventFactory order) {
    events.publish(order.createPaidEvent());
    return awaitShipment(order);
  }

  /** Returns {@code count} new shipments in queue order. */
  static List<TestShipment> createPending(int count) {
    var orders = Stream.generate(OrderEventFactory::forRandomUser).limit(count).toList();
    events.publishAll(orders.stream().map(OrderEventFactory::createPaidEvent).toList());
    return waitUntil(
            () -> warehouse.getAllItems("/v1/shipments?state=pending"), all -> all.size() == count)
        .stream()
        .map(item -> new TestShipment(findOrder(item, orders), item.get("id").asString()))
        .toList();
  }

  static TestShipment awaitShipment(OrderEventFactory order) {
    var found = waitUntil(() -> findShipments(order), all -> !all.isEmpty());
    return new TestShipment(order, found.getFirst().get("id").asString());
  }

  static List<JsonNode> findShipments(OrderEventFactory order) {
    return service.shop().get("/v1/shipments?orderId=" + order.id()).expectStatus(200).getItems();
  }

  static TestResponse createClaim(int max) {
    return createClaim(Map.of("max", max));
  }

  static TestResponse createClaim(Map<String, ?> body) {
    return warehouse.idempotent().post("/v1/claims", body).expectStatus(201);
  }

  static String getClaimPath(TestResponse claim) {
    return "/v1/claims/" + claim.getString("id");
  }

  static String getClaimState(TestResponse claim) {
    return warehouse.get(getClaimPath(claim)).expectStatus(200).getString("state");
  }

  static List<String> getShipmentIds(TestResponse claim) {
    return getIds(claim.getField("shipments").valueStream().toList());
  }

  static List<String> getIds(List<JsonNode> resources) {
    return resources.stream().map(item -> item.get("id").asString()).toList();
  }

  private static OrderEventFactory findOrder(JsonNode shipment, List<OrderEventFactory> orders) {
    var id = shipment.get("orderId").asString();
    return orders.stream()
        .filter(order -> order.id().toString().equals(id))
        .findAny()
        .orElseThrow();
  }
}
