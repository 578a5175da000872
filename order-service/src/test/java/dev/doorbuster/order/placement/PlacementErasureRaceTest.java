package dev.doorbuster.order.placement;

import static dev.doorbuster.order.OrderTestFixture.API;
import static dev.doorbuster.order.OrderTestFixture.HOME_ADDRESS;
import static dev.doorbuster.order.OrderTestFixture.SERVICE;
import static dev.doorbuster.order.OrderTestFixture.randomId;

import dev.doorbuster.events.common.LineItem;
import dev.doorbuster.platform.idempotency.IdempotencyKey;
import dev.doorbuster.testkit.ErasureRace;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlacementErasureRaceTest {

  @Test
  void erasureWaitsForUncommittedOrderAndIsRejected() {
    var user = randomId();
    var items = List.of(new LineItem("mug", 1, 500L, null));
    var request =
        new CreateOrderRequest(user, "EUR", items, List.of(), null, HOME_ADDRESS, null, null);
    var command =
        new OrderPlacementService.PlaceOrderCommand(
            new IdempotencyKey("/v1/orders", user), request);

    ErasureRace.run(
        SERVICE,
        () -> SERVICE.getBean(OrderPlacementService.class).placeOrders(List.of(command)),
        () ->
            API.post("/v1/erasures", Map.of("userId", user)).expectStatus(409, "order_under_way"));
  }
}
