package dev.doorbuster.order.update;

import static dev.doorbuster.order.OrderTestFixture.API;
import static dev.doorbuster.order.OrderTestFixture.EVENTS;
import static dev.doorbuster.order.OrderTestFixture.HOME_ADDRESS;
import static dev.doorbuster.order.OrderTestFixture.OFFICE_ADDRESS;
import static dev.doorbuster.order.OrderTestFixture.SERVICE;
import static dev.doorbuster.order.OrderTestFixture.assertOrder;
import static dev.doorbuster.order.OrderTestFixture.awaitEvent;
import static dev.doorbuster.order.OrderTestFixture.awaitState;
import static dev.doorbuster.order.OrderTestFixture.createSaleWon;
import static dev.doorbuster.order.OrderTestFixture.getOrder;
import static dev.doorbuster.order.OrderTestFixture.getOrderPath;
import static dev.doorbuster.order.OrderTestFixture.postCancel;
import static dev.doorbuster.order.OrderTestFixture.postCredit;
import static dev.doorbuster.order.OrderTestFixture.postPayment;
import static dev.doorbuster.order.OrderTestFixture.randomId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.sale.SaleWon;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShippingTermsTest {

  @Test
  void paidOrderWithoutShippingNeedsNoAddressAndAllowsErasure() {
    var win = createSaleWon(700, false, false);
    var id = createOrder(win);
    var erasure = Map.of("userId", win.userId());
    API.post("/v1/erasures", erasure).expectStatus(409, "order_under_way");
    postPayment(id, randomId(), 700).expectStatus(200);

    API.post("/v1/erasures", erasure).expectStatus(202);
    var order = postCredit(id, randomId(), 1).expectStatus(200);

    assertThat(order.getField("shipTo").isNull()).isTrue();
    assertThat(order.getField("needsAddress").asBoolean()).isFalse();
    assertThat(awaitEvent(EventType.ORDER_PAID, id).requiresShipping()).isFalse();
  }

  @Test
  void paidOrderWithoutShippingIsCancelledImmediately() {
    var id = createOrder(createSaleWon(700, false, false));
    postPayment(id, randomId(), 700).expectStatus(200);

    assertOrder(postCancel(id), "cancelled", 700);
  }

  @Test
  void lockedAddressChangesOnlyWithShopKey() {
    var win = createSaleWon(700, true, true);
    var id = createOrder(win);
    var path = getOrderPath(id) + "/ship-to";

    SERVICE.buyer(win.userId()).put(path, OFFICE_ADDRESS).expectStatus(403, "address_locked");
    assertThat(getOrder(id).getString("shipTo.address")).isEqualTo(HOME_ADDRESS.address());
    assertThat(API.put(path, OFFICE_ADDRESS).expectStatus(200).getString("shipTo.address"))
        .isEqualTo(OFFICE_ADDRESS.address());
  }

  private static String createOrder(SaleWon win) {
    EVENTS.publish(EventType.SALE_WON, win);
    return awaitState(win.orderId(), "awaiting_payment").getString("id");
  }
}
