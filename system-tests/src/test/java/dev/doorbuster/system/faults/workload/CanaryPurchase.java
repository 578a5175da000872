package dev.doorbuster.system.faults.workload;

import dev.doorbuster.system.fixture.ShopClient;
import java.util.List;
import java.util.Map;

/** An end-to-end health check that buys from a sale separate from the workload's sales. */
public record CanaryPurchase(RetryingClient client, String saleId) {
  public static CanaryPurchase create(RetryingClient client, String saleId) {
    var saleRequest =
        Map.of(
            "title", "Canaries",
            "currency", "EUR",
            "startsAt", "2020-01-01T00:00:00Z",
            "items",
                List.of(Map.of("sku", "mug", "stock", 100_000, "unitPrice", ShopClient.UNIT_PRICE)),
            "paymentWindowSeconds", 86_400);
    client.send("seckill", http -> http.put("/v1/sales/" + saleId, saleRequest), 200, 201);
    return new CanaryPurchase(client, saleId);
  }

  /** Runs one purchase by a new user, from entry to shipment email, and returns the user id. */
  public String execute() {
    var userId = ShopClient.generateId("canary");
    var entriesPath = "/v1/sales/" + saleId + "/entries";
    var contact = Map.of("email", userId + "@example.com");
    client.send("push", http -> http.put("/v1/contacts/" + userId, contact), 200, 201);
    var entryRequest = Map.of("userId", userId, "shipTo", ShopClient.SHIPPING_ADDRESS);
    var orderId =
        RetryingClient.pollUntil(
                "the order of " + userId,
                () ->
                    client.send(
                        "seckill", http -> http.post(entriesPath, entryRequest), 200, 201, 202),
                response -> response.getJson().hasNonNull("orderId"))
            .getString("orderId");
    var payment = Map.of("reference", userId, "amount", ShopClient.UNIT_PRICE);
    client.send("order", http -> http.post("/v1/orders/" + orderId + "/payments", payment), 200);
    var shipments =
        client.awaitResponse(
            "distribution",
            "/v1/shipments?orderId=" + orderId,
            response -> !response.getItems().isEmpty());
    WarehouseWorkload.dispatchShipment(client, shipments.getString("items.0.id"));
    client.awaitResponse(
        "push",
        "/v1/deliveries?state=accepted&userId=" + userId,
        response -> response.getText().contains("order-shipped"));
    return userId;
  }
}
