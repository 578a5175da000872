package dev.doorbuster.distribution;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.shipment.ShipmentSnapshot;
import dev.doorbuster.events.shipment.ShipmentState;
import dev.doorbuster.testkit.ConcurrentRunner;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class ShipmentTest extends DistributionTestFixture {

  @Test
  void latestAddressIsUsedAndCannotChangeAfterClaim() {
    var shipment = createPending();
    service
        .shop()
        .put(shipment.getPath() + "/ship-to", OrderEventFactory.createAddress("2 Second St"))
        .expectStatus(200);
    service
        .shop()
        .put(shipment.getPath() + "/ship-to", OrderEventFactory.createAddress("3 Third St"))
        .expectStatus(200);
    events.publish(shipment.order().createPaidEvent());
    events.awaitConsumed();
    var claim = createClaim(1);

    assertThat(shipment.fetch().getString("shipTo.address")).isEqualTo("3 Third St");
    assertThat(warehouse.accept("text/csv").get(getClaimPath(claim)).getText())
        .contains("3 Third St");
    assertThat(shipment.awaitEvent(EventType.SHIPMENT_CLAIMED).shipTo().address())
        .isEqualTo("3 Third St");
    var updates =
        events.findPublished(
            EventType.SHIPMENT_UPDATED,
            ShipmentSnapshot.class,
            snapshot -> snapshot.orderId().equals(shipment.order().id()));
    assertThat(updates)
        .hasSize(2)
        .extracting(event -> event.data().version())
        .doesNotHaveDuplicates();
    assertThat(
            updates.stream()
                .max(Comparator.comparingLong(event -> event.data().version()))
                .orElseThrow()
                .data()
                .shipTo()
                .address())
        .isEqualTo("3 Third St");
    service
        .shop()
        .put(shipment.getPath() + "/ship-to", OrderEventFactory.createAddress("4 Late St"))
        .expectStatus(409, "not_pending");
  }

  @Test
  void concurrentDispatchesKeepOneTrackingNumberUntilLabelIsCorrected() {
    var shipment = createPending();
    var corrected = Map.of("carrier", "UPS", "trackingNumber", "1Z9");
    warehouse.put(shipment.getPath() + "/label", corrected).expectStatus(409, "not_dispatched");

    var responses = ConcurrentRunner.run(8, i -> shipment.dispatch("T" + i % 2));
    var number = shipment.fetch().getString("trackingNumber");
    for (int i = 0; i < 8; i++) {
      responses.get(i).expectStatus(number.equals("T" + i % 2) ? 200 : 409);
    }

    assertThat(
            warehouse
                .put(shipment.getPath() + "/label", corrected)
                .expectStatus(200)
                .getString("carrier"))
        .isEqualTo("UPS");
    assertThat(shipment.awaitEvent(EventType.SHIPMENT_UPDATED).trackingNumber()).isEqualTo("1Z9");
    shipment.dispatch(number).expectStatus(409, "already_dispatched");
    shipment.reject("too late").expectStatus(409, "already_dispatched");
  }

  @Test
  void trackingNumberIsUnicodeNormalized() {
    var shipment = createPending();
    assertThat(shipment.dispatch(" AB\u00A0１２3 ").expectStatus(200).getString("trackingNumber"))
        .isEqualTo("AB 123");
    shipment.dispatch("AB 123").expectStatus(200);
  }

  @Test
  void rejectionCancelsShipmentAndKeepsFirstReason() {
    var shipment = createPending();
    var claim = createClaim(1);
    shipment.reject("water damage").expectStatus(200);

    assertThat(shipment.reject("again").expectStatus(200).getString("rejectReason"))
        .isEqualTo("water damage");
    assertThat(shipment.awaitEvent(EventType.SHIPMENT_REJECTED))
        .returns(ShipmentState.CANCELLED, ShipmentSnapshot::state)
        .returns("water damage", ShipmentSnapshot::rejectReason);
    assertThat(getClaimState(claim)).isEqualTo("done");
  }

  @Test
  void trackingEventsAreSortedAndDeduplicatedAndLatestFinalStatusWins() {
    var shipment = createPending();
    shipment.track("in_transit", "2030-01-01T08:00:00Z").expectStatus(409, "not_dispatched");
    shipment.dispatch("T1").expectStatus(200);
    shipment.track("delivered", "2030-01-03T12:00:00Z").expectStatus(200);
    shipment.track("in_transit", "2030-01-01T08:00:00Z").expectStatus(200);
    shipment.track("in_transit", "2030-01-01T09:00:00+01:00").expectStatus(200);
    assertThat(shipment.track("returned", "2030-01-02T08:00:00Z").getString("state"))
        .isEqualTo("delivered");
    var last = shipment.track("returned", "2030-01-09T08:00:00Z").expectStatus(200);

    assertThat(last.getString("state")).isEqualTo("returned");
    assertThat(shipment.awaitEvent(EventType.SHIPMENT_RETURNED).state())
        .isEqualTo(ShipmentState.RETURNED);
    assertThat(last.getField("tracking").findValuesAsString("status"))
        .containsExactly("in_transit", "returned", "delivered", "returned");
    assertThat(shipment.awaitEvent(EventType.SHIPMENT_DELIVERED).state())
        .isEqualTo(ShipmentState.DELIVERED);
  }

  @Test
  void invalidInputIsRejectedWithFieldName() {
    var shipment = createPending();
    assertThat(shipment.dispatch("9.4E+21").expectStatus(400).getString("detail"))
        .contains("trackingNumber");
    assertThat(shipment.dispatch("x".repeat(101)).expectStatus(400).getString("detail"))
        .contains("trackingNumber");
    assertThat(
            warehouse
                .post(shipment.getPath() + "/dispatch", Map.of("trackingNumber", "1"))
                .expectStatus(400)
                .getString("detail"))
        .contains("carrier");
    assertThat(shipment.track("lost", "2030-01-01T08:00:00Z").expectStatus(400).getString("detail"))
        .contains("status");
    assertThat(
            shipment
                .track("delivered", "2030-01-01T08:00:00")
                .expectStatus(400)
                .getString("detail"))
        .contains("occurredAt");
    assertThat(shipment.reject(" ").expectStatus(400).getString("detail")).contains("reason");
    assertThat(warehouse.get("/v1/shipments?state=lost").expectStatus(400).getString("detail"))
        .contains("state");
    assertThat(warehouse.get("/v1/shipments?orderId=W-1").expectStatus(200).getItems()).isEmpty();
    new TestShipment(null, UUID.randomUUID().toString()).dispatch("T1").expectStatus(404);
    new TestShipment(null, "nonsense").reject("gone").expectStatus(404);
    assertThat(shipment.getState()).isEqualTo("pending");
  }

  @Test
  void endpointsEnforceShopAndWarehouseRoles() {
    var shipment = createPending();
    service.anonymous().get(shipment.getPath()).expectStatus(401);
    service.buyer("another-buyer").get(shipment.getPath()).expectStatus(403);
    service.reader().get(shipment.getPath()).expectStatus(200);
    service.shop().idempotent().post("/v1/claims", Map.of()).expectStatus(403);
    service
        .shop()
        .post(shipment.getPath() + "/dispatch", Map.of("carrier", "DHL", "trackingNumber", "1"))
        .expectStatus(403);
    warehouse
        .put(shipment.getPath() + "/ship-to", OrderEventFactory.createAddress("Elsewhere"))
        .expectStatus(403);
  }

  @Test
  void totalsCountByStateAndListPagesNewestFirst() {
    var since = Instant.now();
    var shipments = createPending(3);
    shipments.getFirst().dispatch("T1").expectStatus(200);

    var totals = service.shop().get("/v1/shipments/totals?since=" + since).expectStatus(200);
    assertThat(totals.getLong("total")).isEqualTo(3);
    assertThat(totals.getLong("counts.pending")).isEqualTo(2);
    assertThat(totals.getLong("counts.dispatched")).isEqualTo(1);
    assertThat(totals.getLong("counts.returned")).isZero();
    var jdbc = service.getBean(JdbcTemplate.class);
    waitUntil(
        () -> jdbc.queryForObject("SELECT COUNT(uncounted_since) FROM shipment", Long.class),
        uncountedRowCount -> uncountedRowCount == 0);
    assertThat(service.shop().get("/v1/shipments/totals?since=" + since).getJson())
        .isEqualTo(totals.getJson());
    var future =
        service.shop().get("/v1/shipments/totals?since=2999-01-01T00:00:00Z").expectStatus(200);
    assertThat(future.getLong("total")).isZero();
    assertThat(future.getLong("pending")).isGreaterThanOrEqualTo(2);
    assertThat(warehouse.get("/v1/shipments/totals").getLong("total"))
        .isEqualTo(warehouse.getAllItems("/v1/shipments").size());

    var newest = warehouse.get("/v1/shipments?state=pending&order=newest&limit=1");
    assertThat(getIds(newest.getItems())).containsExactly(shipments.get(2).id());
    var older =
        warehouse.get("/v1/shipments?state=pending&order=newest&after=" + newest.getString("next"));
    assertThat(getIds(older.getItems())).containsExactly(shipments.get(1).id());
  }

  @Test
  void buyerReadsOnlyOwnShipmentWithoutWarehouseDetails() {
    var shipment = createPending();
    shipment.reject("suspected fraud").expectStatus(200);
    var owner = service.buyer(shipment.order().userId());
    var byOrder = "/v1/shipments?orderId=" + shipment.order().id();

    assertThat(owner.get(shipment.getPath()).expectStatus(200).getText())
        .contains("cancelled")
        .doesNotContain("fraud");
    assertThat(owner.get(byOrder).expectStatus(200).getText())
        .contains(shipment.id())
        .doesNotContain("fraud");
    owner.get("/v1/shipments").expectStatus(403);
    service.buyer("another-buyer").get(byOrder).expectStatus(403);
    service.buyer("another-buyer").accept("text/csv").get(byOrder).expectStatus(403);
  }

  @Test
  void trackingUrlMustBeHttpsAndIsReplacedWithLabel() {
    var shipment = createPending();
    var label = new HashMap<>(Map.of("carrier", "DHL", "trackingNumber", "T1"));
    for (var url :
        List.of(
            "http://post.example/T1",
            "post.example/T1",
            "https://a b",
            "https://user@post.example/")) {
      label.put("trackingUrl", url);
      assertThat(
              warehouse
                  .post(shipment.getPath() + "/dispatch", label)
                  .expectStatus(400)
                  .getString("detail"))
          .startsWith("trackingUrl");
    }

    label.put("trackingUrl", "https://post.example/T1");
    warehouse.post(shipment.getPath() + "/dispatch", label).expectStatus(200);
    assertThat(shipment.awaitEvent(EventType.SHIPMENT_DISPATCHED).trackingUrl())
        .isEqualTo("https://post.example/T1");

    var corrected =
        warehouse.put(
            shipment.getPath() + "/label", Map.of("carrier", "DHL", "trackingNumber", "T2"));
    assertThat(corrected.expectStatus(200).getField("trackingUrl").isNull()).isTrue();
  }
}
