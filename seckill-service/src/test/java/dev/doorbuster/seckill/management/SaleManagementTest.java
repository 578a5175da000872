package dev.doorbuster.seckill.management;

import static dev.doorbuster.seckill.SeckillTestFixture.SERVICE;
import static dev.doorbuster.seckill.TestSale.createItem;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.seckill.SeckillTestFixture;
import dev.doorbuster.seckill.TestSale;
import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.TestResponse;
import dev.doorbuster.testkit.TestStores;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SaleManagementTest {

  @Test
  void anonymousReadReturnsSaleWithDefaults() {
    var sale = TestSale.create(3, "paymentWindowSeconds", 60);

    var response = sale.getSale();

    assertThat(response.getString("state")).isEqualTo("open");
    assertThat(
            List.of(
                    "available",
                    "items.0.stock",
                    "maxQuantity",
                    "waitlist",
                    "waitlistPaymentWindowSeconds")
                .stream()
                .map(response::getLong))
        .containsExactly(3L, 3L, 1L, 0L, 60L);
    assertThat(Instant.parse(response.getString("serverTime"))).isAfter("2025-01-01T00:00:00Z");
    assertThat(SERVICE.reader().get("/v1/sales?order=newest&limit=1").getString("items.0.id"))
        .isEqualTo(sale.id);
    SERVICE.anonymous().get("/v1/sales/none").expectStatus(404);
    SERVICE.shop().put(sale.path, sale.terms).expectStatus(403);
  }

  @Test
  void invalidTermsAreRejectedWithFieldName() {
    assertTermsRejected(400, "endsAt", "endsAt", "2019-01-01T00:00:00Z");
    assertTermsRejected(400, "startsAt", "startsAt", "2020-01-01T00:00:00");
    assertTermsRejected(400, "currency", "currency", "euro");
    assertTermsRejected(400, "items", "items", List.of());
    assertTermsRejected(400, "items[0].stock", "items", List.of(createItem("a", -1)));
    assertTermsRejected(
        400, "items[1].sku", "items", List.of(createItem("a", 1), createItem("a", 2)));
    assertTermsRejected(400, "maxQuantity", "maxQuantity", 0);
    assertTermsRejected(400, "paymentWindowSeconds", "paymentWindowSeconds", 0);
    assertTermsRejected(400, "waitlist", "waitlist", -1);
    assertTermsRejected(
        422, "charges", "charges", List.of(Map.of("type", "discount", "amount", 1500)));
    var maxPriceItem = Map.of("sku", "a", "stock", 2, "unitPrice", Validation.MAX_AMOUNT);
    assertTermsRejected(
        422, "items[0].unitPrice", "items", List.of(maxPriceItem), "maxQuantity", 2);
    TestSale.create(1, "charges", List.of(Map.of("type", "discount", "amount", 1000)));
  }

  @Test
  void allTermsCanChangeBeforeStart() {
    var sale = TestSale.create(1, "startsAt", Instant.now().plusSeconds(3600));

    sale.withTerms(
        "items",
        List.of(createItem("a", 0), createItem("b", 2)),
        "startsAt",
        "2021-01-01T00:00:00Z");
    sale.putTerms().expectStatus(200);

    sale.submitEntry("ann", "sku", "a").expectStatus(409, "sold_out");
    sale.assertNewEntry("ann", "won", "sku", "b");
    sale.awaitBalancedAudit(1, 1, 0);
  }

  @Test
  void onlyTitleAndEndsAtCanChangeAfterStart() {
    var sale = TestSale.create(2);
    sale.assertNewEntry("ann", "won");
    sale.addStock(3).expectStatus(200);

    sale.withTerms("title", "Last kettles", "endsAt", "2999-01-01T00:00:00Z")
        .putTerms()
        .expectStatus(200);
    sale.withTerms("items", List.of(createItem("kettle", 5))).putTerms().expectStatus(200);

    assertThat(sale.getSale().getString("title")).isEqualTo("Last kettles");
    assertThat(
            sale.withTerms("items", List.of(createItem("kettle", 9)))
                .putTerms()
                .expectStatus(409)
                .getString("detail"))
        .startsWith("items[0].stock");
    sale.withTerms("items", List.of(createItem("kettle", 2)), "maxQuantity", 2)
        .putTerms()
        .expectStatus(409, "started");
    sale.awaitBalancedAudit(4, 1, 0);
  }

  @Test
  void endsAtAcceptsLastSecondOfYear9999() {
    var sale = TestSale.create(1, "endsAt", "9999-12-31T23:59:59Z");

    assertThat(sale.getSale().getString("endsAt")).isEqualTo("9999-12-31T23:59:59Z");
    sale.assertNewEntry("ann", "won");
    assertTermsRejected(400, "endsAt", "endsAt", "9999-12-31T23:59:59-01:00");
  }

  @Test
  void idWithTrailingSpaceReturns404() {
    var sale = TestSale.create(1);

    SERVICE.admin().post(sale.path + "%20/close").expectStatus(404);

    assertThat(sale.getSale().getString("state")).isEqualTo("open");
  }

  @Test
  void concurrentPutsCreateOneSale() {
    var sale = TestSale.prepare(1);

    assertThat(ConcurrentRunner.run(4, _ -> sale.putTerms()).stream().map(TestResponse::getStatus))
        .containsExactlyInAnyOrder(201, 200, 200, 200);
  }

  @Test
  void pausedSaleRejectsNewEntriesAndReturnsExistingOnes() {
    var sale = TestSale.create(2);
    sale.assertNewEntry("ann", "won");

    assertThat(sale.postAction("pause").expectStatus(200).getString("state")).isEqualTo("paused");

    assertThat(sale.getSale().getString("state")).isEqualTo("paused");
    sale.submitEntry("bob").expectStatus(409, "paused");
    sale.submitEntry("ann").expectStatus(200);
    sale.postAction("resume").expectStatus(200);
    sale.assertNewEntry("bob", "won");
  }

  @Test
  void closedSaleDeletesRedisKeysButReturnsEntriesAndReleasesStock() {
    var sale = TestSale.create(1, "waitlist", 2);
    sale.assertNewEntry("ann", "won");
    sale.assertNewEntry("bob", "waitlisted");

    assertThat(sale.postAction("close").expectStatus(200).getString("state")).isEqualTo("closed");

    assertThat(sale.getEntryState("bob")).isEqualTo("lost");
    waitUntil(() -> assertThat(sale.loadSnapshot().archived()).isTrue());
    assertThat(sale.submitEntry("ann").expectStatus(200).getString("state")).isEqualTo("won");
    sale.submitEntry("cy").expectStatus(409, "closed");
    sale.postAction("resume").expectStatus(409, "closed");
    sale.addStock(1).expectStatus(409, "closed");
    sale.postAction("close").expectStatus(200);
    sale.publishOrderEvent("ann", OrderState.EXPIRED);
    sale.awaitBalancedAudit(1, 0, 0);
    assertThat(sale.getEntryState("bob")).isEqualTo("lost");
    assertThat(sale.countRedisKeys()).isZero();
  }

  @Test
  void entryQueuedBeforeCloseStillWins() {
    var sale = TestSale.create(1, "waitlist", 1);

    SeckillTestFixture.runWithWorkersStopped(() -> {
      sale.submitEntry(0, "ann").expectStatus(202);
      sale.submitEntry(0, "bob").expectStatus(202);
      sale.postAction("close").expectStatus(200);
      sale.submitEntry("cy").expectStatus(409, "closed");
    });

    sale.awaitState("ann", "won");
    sale.awaitState("bob", "lost");
    waitUntil(() -> assertThat(sale.countRedisKeys()).isZero());
  }

  @Test
  void saleEndsAtEndsAtAndReopensWhenExtended() {
    var sale =
        TestSale.create(0, "items", List.of(createItem("a", 1), createItem("b", 1)), "waitlist", 1);
    sale.assertNewEntry("ann", "won", "sku", "a");
    sale.assertNewEntry("bob", "waitlisted", "sku", "a");

    sale.withTerms("endsAt", Instant.now().plusMillis(300)).putTerms().expectStatus(200);

    sale.awaitState("bob", "lost");
    waitUntil(() -> assertThat(sale.countRedisKeys()).isZero());
    assertThat(sale.getSale().getString("state")).isEqualTo("closed");
    sale.submitEntry("cy", "sku", "b").expectStatus(409, "closed");

    sale.withTerms("endsAt", null).putTerms().expectStatus(200);

    sale.awaitBalancedAudit(1, 1, 0);
    sale.submitEntry("ann", "sku", "b").expectStatus(200);
    sale.assertNewEntry("cy", "won", "sku", "b");
  }

  @Test
  void stockChangeIsIdempotentAndWithdrawsOnlyAvailableUnits() {
    var sale = TestSale.create(1);
    sale.assertNewEntry("ann", "won");
    var idempotentClient = SERVICE.admin().idempotent("two-more");

    ConcurrentRunner.run(
        4, _ -> idempotentClient.post(sale.path + "/stock", Map.of("add", 2)).expectStatus(200));

    idempotentClient.post(sale.path + "/stock", Map.of("add", 3)).expectStatus(422);
    SERVICE.admin().post(sale.path + "/stock", Map.of("add", 3)).expectStatus(400);
    sale.addStock(-3).expectStatus(409, "not_available");
    assertThat(sale.addStock(-1).expectStatus(200).getLong("available")).isOne();
    sale.assertNewEntry("bob", "won");
    sale.submitEntry("cy").expectStatus(409, "sold_out");
    sale.awaitBalancedAudit(0, 2, 0);
  }

  @Test
  void ruleViolationIsProblemJsonWhateverTheAcceptHeader() {
    var sale = TestSale.create(1);
    sale.postAction("close").expectStatus(200);

    var response = SERVICE.admin().accept("text/html").post(sale.path + "/pause");

    response.expectStatus(409, "closed");
    assertThat(response.getHeader("Content-Type")).isEqualTo("application/problem+json");
  }

  @Test
  void contradictoryTermsAreRejectedWithFieldName() {
    var draw = Map.of("closesAt", "2030-01-01T00:00:00Z");
    assertTermsRejected(400, "draw.closesAt", "draw", draw, "startsAt", "2030-01-01T00:00:00Z");
    assertTermsRejected(400, "draw.closesAt", "draw", draw, "endsAt", "2029-01-01T00:00:00Z");
    assertTermsRejected(400, "draw.closesAt", "draw", Map.of());
    assertTermsRejected(400, "earlyAccessAt", "earlyAccessAt", "2021-01-01T00:00:00Z");
    assertTermsRejected(400, "maxAttempts", "maxAttempts", 11);
    assertTermsRejected(400, "onePer", "onePer", List.of("email"));
    assertTermsRejected(400, "onePer", "onePer", List.of("address"), "requiresShipping", false);
    assertTermsRejected(400, "pageUrl", "pageUrl", "javascript:alert(1)");
  }

  @Test
  void repeatedPutOfScheduledSaleKeepsStockChange() {
    var sale = TestSale.create(100, "startsAt", TestSale.DISTANT_FUTURE);
    sale.addStock(-40).expectStatus(200);

    assertThat(sale.putTerms().expectStatus(200).getLong("stock")).isEqualTo(60);
    sale.withTerms(
        "title", "Mugs too", "items", List.of(createItem("mug", 5), createItem("kettle", 100)));
    assertThat(sale.putTerms().getLong("items.1.stock")).isEqualTo(60);
    assertThat(
            sale.withTerms("items", List.of(createItem("kettle", 80))).putTerms().getLong("stock"))
        .isEqualTo(80);
  }

  @Test
  void saleCanBeDeletedAndRecreatedUntilItHasAnEntry() {
    var sale = TestSale.create(1);
    var keys = sale.getRedisKeys().getActiveKeys().toArray(String[]::new);
    sale.addStock(1).expectStatus(200);

    SERVICE.admin().delete(sale.path).expectStatus(204);

    SERVICE.admin().delete(sale.path).expectStatus(404);
    waitUntil(() -> {
      SERVICE.anonymous().get(sale.path).expectStatus(404);
      assertThat(TestStores.<Long>runRedisCommands(redis -> redis.exists(keys))).isZero();
    });
    sale.putTerms().expectStatus(201);
    SeckillTestFixture.runWithWorkersStopped(() -> {
      sale.submitEntry(0, "ann").expectStatus(202);
      SERVICE.admin().delete(sale.path).expectStatus(409, "has_entries");
    });
    sale.awaitBalancedAudit(0, 1, 0);
    SERVICE.admin().delete(sale.path).expectStatus(409, "has_entries");
  }

  private static void assertTermsRejected(int status, String field, Object... terms) {
    var sale = TestSale.prepare(1, terms);
    assertThat(sale.putTerms().expectStatus(status).getString("detail")).startsWith(field);
    SERVICE.anonymous().get(sale.path).expectStatus(404);
  }
}
