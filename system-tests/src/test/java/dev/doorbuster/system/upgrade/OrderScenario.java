package dev.doorbuster.system.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.system.fixture.ShopClient;
import dev.doorbuster.testkit.TestResponse;
import java.util.Map;

/** An unpaid order, which has a refund due for an underpayment, is paid and shipped. */
final class OrderScenario implements UpgradeScenario {

  private static final String USER_ID = "order-user";

  private final UpgradeContext context;
  private String orderId = "";

  OrderScenario(UpgradeContext context) {
    this.context = context;
  }

  @Override
  public void seed(ApiSnapshot snapshot) {
    orderId = context.placeOrder(USER_ID);
    assertThat(reportUnderpayment().getString("state")).isEqualTo("awaiting_payment");
    snapshot.registerPaths(
        context.system().order(),
        "/v1/orders",
        "/v1/orders/totals",
        "/v1/orders?refundDue=true",
        "/v1/orders/" + orderId + "/history");
  }

  @Override
  public void verify() {
    assertThat(reportUnderpayment().getLong("received"))
        .as("a payment reference counts once")
        .isEqualTo(100);
    assertThat(context.shop().payOrder(orderId).getString("state")).isEqualTo("paid");
    context.shop().shipOrder(orderId, "JD0000000001");
    context.awaitOrderState(orderId, "shipped");

    TestResponse order = context.shop().getOrder(orderId);
    assertThat(order.getLong("kept")).isEqualTo(ShopClient.UNIT_PRICE);
    assertThat(order.getLong("refundDue")).isEqualTo(100);
  }

  private TestResponse reportUnderpayment() {
    return context
        .system()
        .order()
        .shop()
        .post(
            "/v1/orders/" + orderId + "/payments",
            Map.of("reference", "underpayment", "amount", 100))
        .expectStatus(200);
  }
}
