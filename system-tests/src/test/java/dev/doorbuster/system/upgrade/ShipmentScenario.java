package dev.doorbuster.system.upgrade;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A paid order's claimed shipment is dispatched under the same claim, and then delivered. */
final class ShipmentScenario implements UpgradeScenario {

  private final UpgradeContext context;
  private String orderId = "";
  private String claimId = "";

  ShipmentScenario(UpgradeContext context) {
    this.context = context;
  }

  @Override
  public void seed(ApiSnapshot snapshot) {
    var distribution = context.system().distribution();
    orderId = context.placeOrder("shipment-user");
    context.shop().payOrder(orderId);
    waitUntil(() -> assertThat(context.shop().listShipments(orderId)).hasSize(1));
    claimId =
        distribution
            .warehouse()
            .idempotent()
            .post("/v1/claims", Map.of("max", 1000))
            .expectStatus(201)
            .getString("id");
    assertThat(getShipment().path("claimId").asString()).isEqualTo(claimId);

    snapshot.registerPaths(distribution, "/v1/shipments", "/v1/shipments/totals", "/v1/claims");
    snapshot.registerPaths(context.system().order(), "/v1/orders/" + orderId + "/history");
  }

  @Override
  public void verify() {
    var warehouse = context.system().distribution().warehouse();
    String shipmentPath = "/v1/shipments/" + getShipment().path("id").asString();
    var dispatch = Map.of("carrier", "DHL", "trackingNumber", "JD0000000002", "claimId", claimId);
    warehouse.post(shipmentPath + "/dispatch", dispatch).expectStatus(200);
    context.awaitOrderState(orderId, "shipped");
    warehouse
        .post(
            shipmentPath + "/tracking", Map.of("status", "delivered", "occurredAt", Instant.now()))
        .expectStatus(200);
    context.awaitOrderState(orderId, "delivered");
  }

  private JsonNode getShipment() {
    return context.shop().listShipments(orderId).getFirst();
  }
}
