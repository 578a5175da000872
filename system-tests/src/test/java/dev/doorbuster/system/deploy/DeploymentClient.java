package dev.doorbuster.system.deploy;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;

/** Sends a shop's API requests to a {@link SimulatedDeployment}. */
record DeploymentClient(SimulatedDeployment deployment) {
  static final String STREET = "7 Quiet Lane";

  private static final String SALE_PATH = "/v1/sales/kettles";
  private static final String SHIP_TO_JSON =
      "\"shipTo\": {\"name\": \"A\", \"mobile\": \"+447700900123\", \"address\": \""
          + STREET
          + "\"}";

  void createOpenSale() {
    var saleRequest =
        """
        {"title": "Kettles", "currency": "EUR", "startsAt": "2020-01-01T00:00:00Z",
         "items": [{"sku": "kettle", "stock": 5, "unitPrice": 100}]}\
        """;
    deployment.getEndpoint("seckill").admin().put(SALE_PATH, saleRequest).expectStatus(201);
  }

  /** Wins the sale, pays the order and dispatches its shipment. Returns the order id. */
  String completePurchase(String buyerId) {
    deployment
        .getEndpoint("push")
        .shop()
        .put("/v1/contacts/" + buyerId, Map.of("email", buyerId + "@buyers.example"))
        .expectStatus(201);
    deployment.getEndpoint("stats").shop().post("/v1/sign-ins/" + buyerId).expectStatus(201);
    var seckill = deployment.getEndpoint("seckill").shop();
    var entry = "{\"userId\": \"" + buyerId + "\", " + SHIP_TO_JSON + "}";
    var orderId =
        waitUntil(
                () -> seckill.post(SALE_PATH + "/entries", entry).getJson().path("orderId"),
                id -> id.isString())
            .asString();
    // The payment would cancel a sale-won e-mail that is still pending.
    awaitMails(buyerId, 1);
    deployment
        .getEndpoint("order")
        .shop()
        .post("/v1/orders/" + orderId + "/payments", Map.of("reference", buyerId, "amount", 100))
        .expectStatus(200);
    var warehouse = deployment.getEndpoint("distribution").warehouse();
    var shipment =
        waitUntil(
                () -> warehouse.get("/v1/shipments?orderId=" + orderId).getItems(),
                shipments -> !shipments.isEmpty())
            .getFirst();
    warehouse
        .post(
            "/v1/shipments/" + shipment.path("id").asString() + "/dispatch",
            Map.of("carrier", "DHL", "trackingNumber", "JD1"))
        .expectStatus(200);
    awaitMails(buyerId, 3);
    return orderId;
  }

  private void awaitMails(String buyerId, int expectedCount) {
    var emailAddress = buyerId + "@buyers.example";
    waitUntil(
        () -> assertThat(deployment.mailServer.findMailsTo(emailAddress)).hasSize(expectedCount));
  }

  String placePaidOrder(String userId, String traceparent) {
    var order =
        """
        {"userId": "%s", "currency": "EUR", "items": [{"sku": "mug", "quantity": 1, "unitPrice": 5}],
         "payment": {"reference": "%s"}, %s}\
        """
            .formatted(userId, traceparent, SHIP_TO_JSON);
    return deployment
        .getEndpoint("order")
        .shop()
        .idempotent()
        .header("traceparent", traceparent)
        .post("/v1/orders", order)
        .expectStatus(201)
        .getString("id");
  }

  void awaitReflectedInAllServices(String buyerId, String orderId, int soldCount) {
    waitUntil(() -> {
      assertThat(
              deployment
                  .getEndpoint("order")
                  .shop()
                  .get("/v1/orders/" + orderId)
                  .getString("state"))
          .isEqualTo("shipped");
      assertThat(
              deployment
                  .getEndpoint("distribution")
                  .shop()
                  .get("/v1/shipments?orderId=" + orderId)
                  .getItems())
          .hasSize(1);
      assertThat(deployment.getEndpoint("push").shop().get("/v1/inbox/" + buyerId).getItems())
          .hasSize(3);
      assertThat(
              deployment
                  .getEndpoint("stats")
                  .shop()
                  .get("/v1/sign-ins/" + buyerId)
                  .getLong("total"))
          .isEqualTo(1);
      assertThat(
              deployment
                  .getEndpoint("stats")
                  .shop()
                  .get("/v1/active-users?event=paid")
                  .getLong("distinct"))
          .isGreaterThan(soldCount);
      assertThat(deployment.getEndpoint("seckill").anonymous().get(SALE_PATH).getLong("available"))
          .isEqualTo(5 - soldCount);
      assertThat(
              deployment
                  .getEndpoint("seckill")
                  .admin()
                  .get(SALE_PATH + "/audit")
                  .getField("balanced")
                  .asBoolean())
          .isTrue();
    });
  }

  /** Returns the number of unconsumed events, as reported by the consumer lag metric. */
  double sumConsumerLag() {
    return Manifests.SERVICES.stream()
        .flatMap(name ->
            deployment
                .getEndpoint(name)
                .reader()
                .accept("text/plain")
                .get("/actuator/prometheus")
                .getText()
                .lines())
        .filter(line -> line.startsWith("doorbuster_consumer_lag"))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
        .sum();
  }
}
