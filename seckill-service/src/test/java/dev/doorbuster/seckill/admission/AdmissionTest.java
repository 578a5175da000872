package dev.doorbuster.seckill.admission;

import static dev.doorbuster.seckill.SeckillTestFixture.SERVICE;
import static dev.doorbuster.seckill.TestSale.ADDRESS;
import static dev.doorbuster.seckill.TestSale.createItem;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.common.Charge;
import dev.doorbuster.events.common.LineItem;
import dev.doorbuster.seckill.SeckillTestFixture;
import dev.doorbuster.seckill.TestSale;
import dev.doorbuster.testkit.BuyerToken;
import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.TestHttpClient;
import dev.doorbuster.testkit.TestResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class AdmissionTest {

  @Test
  void fiveHundredConcurrentEntriesForTenUnitsProduceTenWins() {
    var sale = TestSale.create(10);

    var responses = ConcurrentRunner.run(500, i -> sale.submitEntry("buyer-" + i));

    assertThat(countByStatus(responses)).isEqualTo(Map.of(201, 10L, 409, 490L));
    assertThat(responses.stream().map(r -> r.getString(r.getStatus() == 201 ? "state" : "code")))
        .containsOnly("won", "sold_out");
    sale.awaitBalancedAudit(0, 10, 0);
    assertThat(sale.getSale().getString("state")).isEqualTo("sold_out");
    waitUntil(() -> assertThat(sale.getOrderIds()).hasSize(10));
  }

  @Test
  void noEntryIsRejectedWhileStockIsAvailable() {
    var sale = TestSale.create(200);

    assertThat(countByStatus(ConcurrentRunner.run(200, i -> sale.submitEntry("buyer-" + i))))
        .isEqualTo(Map.of(201, 200L));
  }

  @Test
  void concurrentDuplicatesCreateOneEntryAndReserveOneUnit() {
    var sale = TestSale.create(2);

    var responses = ConcurrentRunner.run(40, _ -> sale.submitEntry("ann"));

    assertThat(countByStatus(responses)).isEqualTo(Map.of(201, 1L, 200, 39L));
    assertThat(responses.stream().map(TestResponse::getText).distinct()).hasSize(1);
    sale.assertNewEntry("bob", "won");
    sale.awaitBalancedAudit(0, 2, 0);
    waitUntil(() -> assertThat(sale.getOrderIds()).hasSize(2));
  }

  @Test
  void entriesBeforeStartReserveNoStock() {
    var sale = TestSale.create(1, "startsAt", Instant.now().plusSeconds(3600));
    assertThat(sale.getSale().getString("state")).isEqualTo("scheduled");
    sale.submitEntry("ann").expectStatus(409, "not_started");
    sale.submitEntry("bob").expectStatus(409, "not_started");

    sale.withTerms("startsAt", Instant.now().plusMillis(300)).putTerms().expectStatus(200);

    assertThat(
            waitUntil(() -> sale.submitEntry("ann"), r -> r.getStatus() != 409).getString("state"))
        .isEqualTo("won");
    sale.getEntry("bob").expectStatus(404);
  }

  @Test
  void saleWonEventContainsAllOrderFields() {
    var sale =
        TestSale.create(
            0,
            "items",
            List.of(createItem("kettle", 1), createItem("tea pot\n1 l", 5)),
            "maxQuantity",
            3,
            "paymentWindowSeconds",
            60,
            "charges",
            List.of(Map.of("type", "shipping", "amount", 490)));

    var entry =
        sale.submitEntry("ann", "sku", "tea pot\n1 l", "quantity", 3, "shipTo", ADDRESS)
            .expectStatus(201);

    assertThat(entry.getJson().propertyNames())
        .containsExactly(
            "saleId",
            "userId",
            "sku",
            "quantity",
            "state",
            "position",
            "enteredAt",
            "orderId",
            "attempt",
            "waitlistPosition",
            "ticket");
    assertThat(entry.getString("enteredAt")).matches(".*:\\d\\d\\.\\d{6}Z");
    assertThat(sale.getEntry("ann").getText()).isEqualTo(entry.getText());
    var win = sale.awaitWinEvent("ann").data();
    assertThat(win.item()).isEqualTo(new LineItem("tea pot\n1 l", 3, 1000L, null));
    assertThat(win.charges()).containsExactly(new Charge(Charge.Kind.SHIPPING, 490L));
    assertThat(win.paymentWindowSeconds()).isEqualTo(60);
    assertThat(win.shipTo().address()).isEqualTo("1 Main Street");
    assertThat(sale.getSale().getLong("items.1.available")).isEqualTo(2);
    assertThat(sale.getAudit().getLong("items.1.held")).isEqualTo(3);
  }

  @Test
  void rejectedQuantityLeavesStockForSmallerQuantity() {
    var sale = TestSale.create(2, "maxQuantity", 3);

    sale.submitEntry("ann", "quantity", 3).expectStatus(409, "sold_out");

    sale.assertNewEntry("ann", "won", "quantity", 2);
  }

  @Test
  void invalidEntryNamesFieldAndReservesNoStock() {
    var sale = TestSale.create(0, "items", List.of(createItem("a", 1), createItem("b", 1)));
    var longAddress = Map.of("name", "Ann", "mobile", "1", "address", "x".repeat(501));

    assertThat(sale.submitEntry("ann").expectStatus(400).getString("detail")).startsWith("sku");
    assertThat(sale.submitEntry("ann", "sku", "c").expectStatus(422, "sku").getString("detail"))
        .startsWith("sku");
    assertThat(
            sale.submitEntry("ann", "sku", "a", "shipTo", longAddress)
                .expectStatus(400)
                .getString("detail"))
        .startsWith("shipTo.address");
    sale.submitEntry("ann", "sku", "a", "quantity", 2).expectStatus(422, "quantity");
    sale.submitEntry("ann", "sku", "a", "quantity", 0).expectStatus(400);
    sale.submitEntry("ann", "sku", "a", "colour", "red").expectStatus(400);
    sale.submitEntry("a n", "sku", "a").expectStatus(400);
    sale.submitEntry(31, "ann", "sku", "a").expectStatus(400);
    SERVICE.shop().post("/v1/sales/none/entries", Map.of("userId", "ann")).expectStatus(404);
    sale.awaitBalancedAudit(2, 0, 0);
  }

  @Test
  void duplicateThatViolatesTermsReturnsExistingEntry() {
    var sale = TestSale.create(2);
    sale.assertNewEntry("ann", "won");

    assertThat(sale.submitEntry("ann", "quantity", 2).expectStatus(200).getString("state"))
        .isEqualTo("won");
    assertThat(sale.submitEntry("ann", "sku", "none").expectStatus(200).getString("state"))
        .isEqualTo("won");
    sale.awaitBalancedAudit(1, 1, 0);
  }

  @Test
  void userIdsAreComparedExactly() {
    var users = List.of("aB", "Ab", "007", "a;b%c", "😀".repeat(64));
    var sale = TestSale.create(6);

    users.forEach(user -> sale.assertNewEntry(user, "won"));
    SERVICE.shop().post(sale.path + "/entries?wait=30", Map.of("userId", 7)).expectStatus(201);

    users.forEach(
        u -> assertThat(sale.getEntry(TestHttpClient.encode(u)).getString("userId")).isEqualTo(u));
    sale.submitEntry("7").expectStatus(200);
  }

  @Test
  void unpersistedEntryIsQueuedAndReservesStock() {
    var sale = TestSale.create(1);

    SeckillTestFixture.runWithWorkersStopped(() -> {
      var entry = sale.submitEntry(1, "ann").expectStatus(202);
      assertThat(entry.getString("state")).isEqualTo("queued");
      assertThat(sale.submitEntry(0, "ann").expectStatus(200).getText()).isEqualTo(entry.getText());
      assertThat(sale.getEntry("ann").getText()).isEqualTo(entry.getText());
      assertThat(sale.getSale().getLong("available")).isZero();
      assertThat(sale.getAudit().getLong("queued")).isOne();
      sale.submitEntry("bob").expectStatus(409, "sold_out");
      sale.addStock(-1).expectStatus(409, "not_available");
    });

    sale.awaitState("ann", "won");
  }

  @Test
  void buyerTokenIsLimitedToOwnUserAndAllowedFromAnyOrigin() {
    var sale = TestSale.create(5);
    var ann = SERVICE.buyer("ann").header("Origin", "https://shop.example");
    var entries = sale.path + "/entries";

    var won = ann.post(entries + "?wait=30", Map.of("userId", "ann")).expectStatus(201);

    assertThat(won.getHeader("Access-Control-Allow-Origin")).isEqualTo("*");
    ann.get(entries + "/ann").expectStatus(200);
    ann.post(entries, Map.of("userId", "bob")).expectStatus(403);
    ann.get(entries + "/bob").expectStatus(403);
    ann.get(entries).expectStatus(403);
    SERVICE.anonymous().post(entries, Map.of("userId", "bob")).expectStatus(401);
    var preflight =
        SERVICE
            .anonymous()
            .header("Origin", "https://shop.example")
            .header("Access-Control-Request-Method", "POST")
            .header("Access-Control-Request-Headers", "authorization,content-type")
            .send("OPTIONS", entries, null);
    assertThat(preflight.getHeader("Access-Control-Allow-Origin")).isEqualTo("*");
  }

  @Test
  void invitedOnlySaleRequiresSaleClaimOrShopKey() {
    var sale = TestSale.create(5, "invitedOnly", true);
    var entries = sale.path + "/entries?wait=30";
    var body = Map.of("userId", "guest");

    SERVICE.buyer("guest").post(entries, body).expectStatus(403, "not_invited");
    SERVICE
        .buyer(BuyerToken.of("guest").claim("sale", "other"))
        .post(entries, body)
        .expectStatus(403);

    SERVICE
        .buyer(BuyerToken.of("guest").claim("sale", sale.id))
        .post(entries, body)
        .expectStatus(201);
    SERVICE.buyer("guest").post(entries, body).expectStatus(200);
    sale.assertNewEntry("bob", "won");
  }

  @Test
  void rateLimitAppliesPerBuyerAfterTwentyRequests() {
    var sale = TestSale.create(0);
    var user = UUID.randomUUID().toString();
    var buyerClient = SERVICE.buyer(user);
    var body = Map.of("userId", user);
    var startNanos = Instant.now();

    int allowedCount = 0;
    var response = buyerClient.post(sale.path + "/entries", body);
    for (; response.getStatus() == 409 && allowedCount < 2000; allowedCount++) {
      response = buyerClient.post(sale.path + "/entries", body);
    }

    long refilledTokens = Duration.between(startNanos, Instant.now()).toMillis() / 200 + 1;
    assertThat((long) allowedCount).isBetween(20L, 20 + refilledTokens);
    assertThat(response.expectStatus(429).getHeader("Retry-After")).isEqualTo("1");
    sale.submitEntry(user).expectStatus(409);
    SERVICE.buyer("calm").post(sale.path + "/entries", Map.of("userId", "calm")).expectStatus(409);
    waitUntil(() -> buyerClient.post(sale.path + "/entries", body).expectStatus(409));
  }

  private static Map<Integer, Long> countByStatus(List<TestResponse> responses) {
    return responses.stream().collect(groupingBy(TestResponse::getStatus, counting()));
  }
}
