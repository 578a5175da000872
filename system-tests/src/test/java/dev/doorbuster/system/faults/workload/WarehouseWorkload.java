package dev.doorbuster.system.faults.workload;

import dev.doorbuster.system.faults.checker.ApiModel.Shipment;
import dev.doorbuster.system.faults.checker.OperationHistory;
import dev.doorbuster.system.faults.checker.OperationHistory.ShipmentClaim;
import dev.doorbuster.testkit.TestResponse;
import java.util.Map;
import java.util.UUID;

/**
 * Claims and dispatches shipments. Claims expire only after the run, so no shipment may appear in
 * two claims.
 */
record WarehouseWorkload(RetryingClient client, OperationHistory history) {
  void claimAndDispatchBatch() {
    var idempotencyKey = UUID.randomUUID().toString();
    var claim =
        client.send(
            "distribution",
            http -> http.idempotent(idempotencyKey).post("/v1/claims", Map.of("max", 10)),
            201);
    for (var shipment : claim.getField("shipments")) {
      var id = shipment.path("id").asString();
      history.claims.add(new ShipmentClaim(claim.getString("id"), id));
      history.dispatches.add(
          RetryingClient.parseJson(Shipment.class, dispatchShipment(client, id).getJson()));
    }
  }

  static TestResponse dispatchShipment(RetryingClient client, String shipmentId) {
    var dispatchRequest = Map.of("carrier", "DHL", "trackingNumber", "JD-" + shipmentId);
    return client.send(
        "distribution",
        http -> http.post("/v1/shipments/" + shipmentId + "/dispatch", dispatchRequest),
        200);
  }
}
