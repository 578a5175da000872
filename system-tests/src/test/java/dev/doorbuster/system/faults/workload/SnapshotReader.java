package dev.doorbuster.system.faults.workload;

import static dev.doorbuster.system.faults.workload.RetryingClient.parseJson;

import dev.doorbuster.system.faults.checker.ApiModel;
import dev.doorbuster.system.faults.checker.OperationHistory;
import dev.doorbuster.system.faults.checker.SystemSnapshot;
import dev.doorbuster.system.faults.cluster.TestCluster;
import dev.doorbuster.testkit.TestHttpClient;
import dev.doorbuster.testkit.TestResponse;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads a run's state through the public API. The run's user ids start with {@code runName}. */
record SnapshotReader(
    RetryingClient client, OperationHistory history, String runName, LocalDate firstDay) {
  SystemSnapshot readSnapshot() {
    var snapshot = new SystemSnapshot();
    for (var saleId : history.stockBySale.keySet()) {
      snapshot.audits.add(new BuyerWorkload(client, history).getAudit(saleId));
      snapshot.entries.addAll(
          listResources("seckill", "/v1/sales/" + saleId + "/entries", ApiModel.Entry.class)
              .toList());
    }
    snapshot.orders.addAll(
        listResources("order", "/v1/orders", ApiModel.Order.class)
            .filter(order -> belongsToRun(order.userId()))
            .toList());
    snapshot.shipments.addAll(
        listResources("distribution", "/v1/shipments", ApiModel.Shipment.class).toList());
    snapshot.campaigns.addAll(
        listResources("push", "/v1/campaigns", ApiModel.Campaign.class).toList());
    snapshot.deliveries.addAll(
        listResources("push", "/v1/deliveries", ApiModel.Delivery.class)
            .filter(delivery -> belongsToRun(delivery.userId()))
            .toList());
    snapshot.userIdsByEvent.put("visited", listUsersWithEvent(runName).toList());
    for (var event : List.of("sign_in", "ordered", "paid")) {
      snapshot.userIdsByEvent.put(
          event, listUsersWithEvent(event).filter(this::belongsToRun).toList());
    }
    for (var service : TestCluster.SERVICES) {
      var parkedEvents = readAllPages(service, "/ops/parked-events", TestHttpClient::get);
      snapshot.parkedPayloadsByService.put(
          service, parkedEvents.map(event -> event.path("payload").asString()).toList());
    }
    return snapshot;
  }

  private boolean belongsToRun(String userId) {
    return userId.startsWith(runName + "-");
  }

  private Stream<String> listUsersWithEvent(String event) {
    var expression = Map.of("event", event, "from", firstDay, "to", LocalDate.now(ZoneOffset.UTC));
    var body = Map.of("expression", expression);
    return readAllPages("stats", "/v1/segments/members", (http, page) -> http.post(page, body))
        .map(JsonNode::asString);
  }

  private <T> Stream<T> listResources(String service, String path, Class<T> type) {
    return readAllPages(service, path, TestHttpClient::get).map(item -> parseJson(type, item));
  }

  private Stream<JsonNode> readAllPages(
      String service, String path, BiFunction<TestHttpClient, String, TestResponse> pageRequest) {
    var items = new ArrayList<JsonNode>();
    for (var cursorParameter = ""; ; ) {
      var url = path + "?limit=1000" + cursorParameter;
      var page = client.send(service, http -> pageRequest.apply(http, url), 200).getJson();
      page.path("items").forEach(items::add);
      if (!page.hasNonNull("next")) {
        return items.stream();
      }
      cursorParameter = "&after=" + TestHttpClient.encode(page.path("next").asString());
    }
  }
}
