package dev.doorbuster.push;

import dev.doorbuster.events.common.Charge;
import dev.doorbuster.events.common.LineItem;
import dev.doorbuster.events.common.ShippingAddress;
import dev.doorbuster.events.order.OrderSnapshot;
import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.events.sale.SaleWon;
import dev.doorbuster.testkit.TestJson;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import tools.jackson.databind.node.ObjectNode;

/** Event data as seckill-service and order-service publish it. */
public final class TestOrders {
  private static final ShippingAddress ADDRESS =
      new ShippingAddress("Ann Lee", "+447700900123", "1 High St", null, null, null, null);

  private TestOrders() {}

  public static SaleWon createSaleWon(UUID orderId, String userId) {
    return new SaleWon(
        orderId,
        "noon",
        "Noon drop",
        userId,
        new LineItem("kettle", 2, 1999L, "Kettle"),
        List.of(new Charge(Charge.Kind.SHIPPING, 500L)),
        "EUR",
        900,
        ADDRESS,
        null,
        null,
        null,
        null);
  }

  public static OrderSnapshot createOrder(UUID id, String userId) {
    return createOrder(id, userId, 4498, "EUR");
  }

  public static OrderSnapshot createOrder(UUID id, String userId, long total, String currency) {
    var now = Instant.now();
    return new OrderSnapshot(
        id,
        1,
        userId,
        OrderState.PAID,
        List.of(new LineItem("kettle", 1, total, null)),
        List.of(),
        total,
        currency,
        "A-17",
        ADDRESS,
        null,
        now,
        now,
        now,
        0,
        0,
        false,
        "DHL",
        "00340434",
        null,
        null,
        null,
        null,
        null,
        null);
  }

  /** Returns a copy of {@code order} with the given JSON fields replaced. */
  public static OrderSnapshot modifyOrder(OrderSnapshot order, Object... namesAndValues) {
    ObjectNode json = TestJson.MAPPER.valueToTree(order);
    for (int i = 0; i < namesAndValues.length; i += 2) {
      json.putPOJO((String) namesAndValues[i], namesAndValues[i + 1]);
    }
    return TestJson.MAPPER.readValue(TestJson.write(json), OrderSnapshot.class);
  }
}
