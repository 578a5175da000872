package dev.doorbuster.distribution;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.distribution.claim.ClaimCleanupJob;
import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.TestResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class ClaimTest extends DistributionTestFixture {

  @Test
  void claimTakesOldestShipmentsAndIsDoneAfterLastDispatch() {
    var shipments = createPending(3);
    var claim = createClaim(2);
    assertThat(getShipmentIds(claim)).containsExactly(shipments.get(0).id(), shipments.get(1).id());
    assertThat(claim.getString("shipments.0.state")).isEqualTo("processing");
    assertThat(
            Duration.between(
                Instant.parse(claim.getString("createdAt")),
                Instant.parse(claim.getString("expiresAt"))))
        .hasHours(1);
    assertThat(getIds(warehouse.getAllItems("/v1/claims?state=active")))
        .contains(claim.getString("id"));

    shipments.get(0).dispatch("T0", claim).expectStatus(200);
    shipments.get(0).dispatch("T0", claim).expectStatus(200);
    assertThat(getClaimState(claim)).isEqualTo("active");
    shipments.get(1).dispatch("T1").expectStatus(200);
    assertThat(getClaimState(claim)).isEqualTo("done");
    warehouse
        .post(getClaimPath(claim) + "/extend", Map.of("leaseSeconds", 5))
        .expectStatus(409, "claim_done");
  }

  @Test
  void concurrentRequestsWithSameIdempotencyKeyCreateOneClaim() {
    createPending(4);
    var worker = warehouse.idempotent(UUID.randomUUID().toString());
    var responses =
        ConcurrentRunner.run(6, _ -> worker.post("/v1/claims", Map.of("max", 2)).expectStatus(201));

    assertThat(responses.stream().map(TestResponse::getText).distinct()).hasSize(1);
    worker.post("/v1/claims", Map.of("max", 3)).expectStatus(422);
    assertThat(getShipmentIds(warehouse.idempotent().post("/v1/claims").expectStatus(201)))
        .hasSize(2);
  }

  @Test
  void releaseRequeuesOnlyUndispatchedShipmentsAtOriginalPosition() {
    var shipments = createPending(3);
    var claim = createClaim(2);
    shipments.get(0).dispatch("T0").expectStatus(200);
    var released = warehouse.post(getClaimPath(claim) + "/release").expectStatus(200);

    assertThat(released.getString("state")).isEqualTo("done");
    assertThat(getShipmentIds(released)).containsExactly(shipments.get(0).id());
    assertThat(getShipmentIds(createClaim(1))).containsExactly(shipments.get(1).id());
  }

  @Test
  void lapsedClaimHoldsShipmentsAndCanBeExtended() {
    var shipments = createPending(2);
    long waiting = warehouse.get("/v1/shipments/totals").getLong("lapsedClaims");
    var claim = createClaim(Map.of("leaseSeconds", 1));
    waitUntil(() -> assertThat(getClaimState(claim)).isEqualTo("lapsed"));

    assertThat(getShipmentIds(createClaim(10))).isEmpty();
    assertThat(getIds(warehouse.getAllItems("/v1/claims?state=lapsed&onLapse=hold")))
        .contains(claim.getString("id"));
    assertThat(warehouse.get("/v1/shipments/totals").getLong("lapsedClaims"))
        .isEqualTo(waiting + 1);
    assertThat(service.reader().get("/actuator/prometheus").getText())
        .contains("doorbuster_claims_lapsed", "doorbuster_shipment_changes_total");
    shipments.get(0).dispatch("T0", claim).expectStatus(200);

    var extended =
        warehouse
            .post(getClaimPath(claim) + "/extend", Map.of("leaseSeconds", 600))
            .expectStatus(200);
    assertThat(extended.getString("state")).isEqualTo("active");
    assertThat(extended.getLong("remaining")).isEqualTo(1);
    assertThat(Instant.parse(extended.getString("expiresAt")))
        .isBetween(Instant.now(), Instant.now().plusSeconds(600));
  }

  @Test
  void requeuedClaimCannotAffectSubsequentClaim() {
    var shipment = createPending();
    var first = createClaim(Map.of("leaseSeconds", 1, "onLapse", "requeue"));
    waitUntil(() -> assertThat(shipment.getState()).isEqualTo("pending"));
    var second = createClaim(1);
    assertThat(getClaimState(first)).isEqualTo("lapsed");

    shipment.dispatch("T1", first).expectStatus(409, "held_by_another_claim");
    warehouse
        .post(getClaimPath(first) + "/extend", Map.of("leaseSeconds", 60))
        .expectStatus(409, "claim_requeued");
    warehouse.post(getClaimPath(first) + "/release").expectStatus(200);

    assertThat(warehouse.get(getClaimPath(second)).getJson()).isEqualTo(second.getJson());
    shipment.dispatch("T2", second).expectStatus(200);
  }

  @Test
  void dispatchWithUnknownClaimIdIsRejectedForClaimedShipment() {
    var shipment = createPending();
    createClaim(1);

    for (var unknown : new String[] {"some-other-claim", UUID.randomUUID().toString()}) {
      warehouse
          .post(
              shipment.getPath() + "/dispatch",
              Map.of("carrier", "DHL", "trackingNumber", "T1", "claimId", unknown))
          .expectStatus(409, "held_by_another_claim");
    }
    assertThat(shipment.getState()).isEqualTo("processing");
  }

  @Test
  void newClaimIncludesShipmentsOfAllJustExpiredClaims() {
    var shipments = createPending(25);
    shipments.forEach(_ -> createClaim(Map.of("max", 1, "onLapse", "requeue")));
    service
        .getBean(JdbcTemplate.class)
        .update(
            "UPDATE claim SET expires_at = created_at WHERE id IN"
                + " (SELECT claim_id FROM shipment WHERE state = 'PROCESSING')"
                + " AND on_lapse = 'REQUEUE'");

    assertThat(getShipmentIds(createClaim(100)))
        .containsAll(shipments.stream().map(TestShipment::id).toList());
  }

  @Test
  void cleanupDeletesOldClaimsUnlessTheyHoldShipments() {
    var empty = createReleasedClaim();
    createPending();
    var holding = createClaim(1);
    for (var claim : new TestResponse[] {empty, holding}) {
      service
          .getBean(JdbcTemplate.class)
          .update(
              "UPDATE claim SET expires_at = ? WHERE id = ?",
              JdbcSupport.toDateTime(Instant.now().minus(Duration.ofDays(31))),
              Uuids.toBytes(UUID.fromString(claim.getString("id"))));
    }
    assertThat(getClaimState(holding)).isEqualTo("lapsed");
    service.getBean(ClaimCleanupJob.class).deleteOldClaims();

    warehouse.get(getClaimPath(empty)).expectStatus(404);
    assertThat(getClaimState(holding)).isEqualTo("lapsed");
  }

  @Test
  void pageOfLargeClaimsIsTruncatedAndNextPageContinues() {
    var claims = Stream.generate(() -> createReleasedClaim().getString("id")).limit(6).toList();
    var jdbc = service.getBean(JdbcTemplate.class);
    claims.forEach(id ->
        jdbc.update(
            "UPDATE claim SET taken = 1000 WHERE id = ?",
            (Object) Uuids.toBytes(UUID.fromString(id))));

    var page = warehouse.get("/v1/claims?order=newest");
    assertThat(getIds(page.getItems())).isEqualTo(claims.reversed().subList(0, 5));
    assertThat(
            warehouse
                .get("/v1/claims?order=newest&after=" + page.getString("next"))
                .getString("items.0.id"))
        .isEqualTo(claims.getFirst());
  }

  @Test
  void outOfRangeParameterIsRejectedWithFieldName() {
    for (var body :
        new Object[][] {{"max", 0}, {"max", 1001}, {"leaseSeconds", 0}, {"onLapse", "drop"}}) {
      var response =
          warehouse.idempotent().post("/v1/claims", Map.of(body[0], body[1])).expectStatus(400);
      assertThat(response.getString("detail")).startsWith(body[0].toString());
    }
    warehouse.post("/v1/claims", Map.of()).expectStatus(400);
    warehouse.post("/v1/claims/" + UUID.randomUUID() + "/release").expectStatus(404);
  }

  @Test
  void pollingEmptyQueueWritesNoRows() {
    var jdbc = service.getBean(JdbcTemplate.class);
    var countRows = "SELECT (SELECT COUNT(*) FROM claim) + (SELECT COUNT(*) FROM idempotency_key)";
    var rowCount = jdbc.queryForObject(countRows, Long.class);
    var client = warehouse.idempotent(UUID.randomUUID().toString());
    var body = Map.of("onLapse", "requeue");

    var claim = client.post("/v1/claims", body).expectStatus(201);

    assertThat(client.post("/v1/claims", body).getString("id")).isEqualTo(claim.getString("id"));
    assertThat(warehouse.get(getClaimPath(claim)).getString("onLapse")).isEqualTo("requeue");
    assertThat(getClaimState(claim)).isEqualTo("done");
    warehouse.post(getClaimPath(claim) + "/release").expectStatus(200);
    warehouse.post(getClaimPath(claim) + "/extend").expectStatus(409, "claim_done");
    assertThat(jdbc.queryForObject(countRows, Long.class)).isEqualTo(rowCount);
  }

  @Test
  void retryReturnsStoredClaimAlthoughQueueIsEmpty() {
    var shipment = createPending();
    var client = warehouse.idempotent(UUID.randomUUID().toString());
    client.post("/v1/claims", Map.of()).expectStatus(201);

    assertThat(getShipmentIds(client.post("/v1/claims", Map.of()))).containsExactly(shipment.id());
  }

  /** Returns a stored claim that holds no shipment. */
  private static TestResponse createReleasedClaim() {
    var shipment = createPending();
    var claim = createClaim(1);
    warehouse.post(getClaimPath(claim) + "/release").expectStatus(200);
    shipment.reject("out of stock").expectStatus(200);
    return claim;
  }
}
