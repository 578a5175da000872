package dev.doorbuster.system.upgrade;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.system.fixture.ShopClient;
import dev.doorbuster.testkit.TestResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A sold-out sale with one paid entry, one unpaid entry and a waitlist of two. */
record SaleScenario(UpgradeContext context) implements UpgradeScenario {

  private static final String SALE_ID = "sold-out-sale";
  private static final String SALE_PATH = "/v1/sales/" + SALE_ID;

  @Override
  public void seed(ApiSnapshot snapshot) {
    var seckill = context.system().seckill();
    var shop = context.shop();
    var saleRequest =
        Map.of(
            "title",
            "Mugs",
            "currency",
            "EUR",
            "startsAt",
            "2020-01-01T00:00:00Z",
            "items",
            List.of(Map.of("sku", "mug", "stock", 2, "unitPrice", ShopClient.UNIT_PRICE - 100)),
            "charges",
            List.of(Map.of("type", "shipping", "amount", 100)),
            "paymentWindowSeconds",
            3600,
            "waitlist",
            2);
    seckill.admin().put(SALE_PATH, saleRequest).expectStatus(201);
    for (String userId : List.of("paid-buyer", "unpaid-buyer", "first-waiter", "second-waiter")) {
      shop.submitEntry(SALE_ID, userId).expectStatus(201);
    }
    shop.payOrder(shop.awaitOrderId(SALE_ID, "paid-buyer"));
    awaitEntryStates("paid", "won", "waitlisted", "waitlisted");

    snapshot.register(
        SALE_PATH,
        () -> seckill.anonymous().get(SALE_PATH).expectStatus(200).getJson(),
        "serverTime");
    snapshot.registerPaths(seckill, SALE_PATH + "/entries", SALE_PATH + "/audit");
  }

  @Override
  public void verify() {
    var shop = context.shop();
    assertThat(shop.submitEntry(SALE_ID, "paid-buyer").expectStatus(200).getString("state"))
        .isEqualTo("paid");
    shop.submitEntry(SALE_ID, "late-buyer").expectStatus(409, "sold_out");

    shop.payOrder(shop.awaitOrderId(SALE_ID, "unpaid-buyer"));
    context
        .system()
        .seckill()
        .admin()
        .idempotent()
        .post(SALE_PATH + "/stock", Map.of("sku", "mug", "add", 1))
        .expectStatus(200);
    awaitEntryStates("paid", "paid", "won", "waitlisted");

    TestResponse promotedOrder = shop.getOrder(shop.awaitOrderId(SALE_ID, "first-waiter"));
    assertThat(promotedOrder.getLong("total")).isEqualTo(ShopClient.UNIT_PRICE);
    assertThat(promotedOrder.getString("shipTo.address"))
        .isEqualTo(ShopClient.SHIPPING_ADDRESS.get("address"));
    assertThat(Stream.of("stock", "sold", "held", "available").map(shop.getAudit(SALE_ID)::getLong))
        .containsExactly(3L, 2L, 1L, 0L);
  }

  /** Waits for the entries' states, in order of arrival, and for Redis to match the database. */
  private void awaitEntryStates(String... expectedStates) {
    waitUntil(() -> {
      assertThat(context.system().seckill().admin().getAllItems(SALE_PATH + "/entries"))
          .extracting(entry -> entry.path("state").asString())
          .containsExactly(expectedStates);
      assertThat(context.shop().getAudit(SALE_ID).getField("balanced").asBoolean()).isTrue();
    });
  }
}
