package dev.doorbuster.order.update;

import static dev.doorbuster.order.OrderTestFixture.API;
import static dev.doorbuster.order.OrderTestFixture.HOME_ADDRESS;
import static dev.doorbuster.order.OrderTestFixture.OFFICE_ADDRESS;
import static dev.doorbuster.order.OrderTestFixture.SERVICE;
import static dev.doorbuster.order.OrderTestFixture.TOTAL;
import static dev.doorbuster.order.OrderTestFixture.assertOrder;
import static dev.doorbuster.order.OrderTestFixture.awaitEvent;
import static dev.doorbuster.order.OrderTestFixture.createTransferBody;
import static dev.doorbuster.order.OrderTestFixture.getOrder;
import static dev.doorbuster.order.OrderTestFixture.getOrderPath;
import static dev.doorbuster.order.OrderTestFixture.getPublishedTypes;
import static dev.doorbuster.order.OrderTestFixture.listOrderIds;
import static dev.doorbuster.order.OrderTestFixture.placeOrder;
import static dev.doorbuster.order.OrderTestFixture.placePaidOrder;
import static dev.doorbuster.order.OrderTestFixture.postCancel;
import static dev.doorbuster.order.OrderTestFixture.postCredit;
import static dev.doorbuster.order.OrderTestFixture.postPayment;
import static dev.doorbuster.order.OrderTestFixture.randomId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.testkit.TestResponse;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OrderUpdateTest {
  @Test
  void addressCanChangeUntilOrderIsPaid() {
    var id = placeOrder("shipTo", HOME_ADDRESS);
    API.put(getOrderPath(id) + "/ship-to", OFFICE_ADDRESS).expectStatus(200);
    postPayment(id, randomId(), TOTAL).expectStatus(200);

    API.put(getOrderPath(id) + "/ship-to", HOME_ADDRESS).expectStatus(409, "address_fixed");
    assertThat(awaitEvent(EventType.ORDER_PAID, id).shipTo()).isEqualTo(OFFICE_ADDRESS);
  }

  @Test
  void addressChangesAreLimitedAndOrderRemainsPayable() {
    var id = placeOrder("shipTo", HOME_ADDRESS);
    for (int change = 0; change < 100; change++) {
      API.put(getOrderPath(id) + "/ship-to", change % 2 == 0 ? OFFICE_ADDRESS : HOME_ADDRESS)
          .expectStatus(200);
    }

    API.put(getOrderPath(id) + "/ship-to", OFFICE_ADDRESS).expectStatus(409, "too_many_changes");
    assertOrder(postPayment(id, randomId(), TOTAL).expectStatus(200), "paid", 0);
  }

  @Test
  void paidOrderWithoutAddressAcceptsOneAddress() {
    var user = randomId();
    placeOrder("userId", user);
    var id = placePaidOrder("userId", user);
    postCredit(id, randomId(), 1).expectStatus(200);
    assertThat(listOrderIds("needsAddress=true&userId=" + user)).containsExactly(id);

    SERVICE.buyer(user).put(getOrderPath(id) + "/ship-to", HOME_ADDRESS).expectStatus(200);

    assertThat(listOrderIds("needsAddress=true&userId=" + user)).isEmpty();
    API.put(getOrderPath(id) + "/ship-to", OFFICE_ADDRESS).expectStatus(409, "address_fixed");
    assertThat(getPublishedTypes(id))
        .containsExactly("order.created", "order.paid", "order.updated", "order.updated");
  }

  @Test
  void deadlineCanOnlyBeExtendedAndOnlyWhileAwaitingPayment() {
    var id = placeOrder();
    var later = Instant.parse(getOrder(id).getString("payBy")).plusSeconds(60);

    for (var payBy : new Instant[] {later, later, later.plusNanos(1)}) {
      assertThat(Instant.parse(postExtend(id, payBy).expectStatus(200).getString("payBy")))
          .isEqualTo(later);
    }
    postExtend(id, later.minusSeconds(1)).expectStatus(422, "not_later");
    postExtend(id, "2100-01-01T00:00:00").expectStatus(400);
    postExtend(id, "9999-12-31T23:59:59-12:00").expectStatus(400);
    postExtend(id, "2999-12-31T23:59:59Z").expectStatus(200);
    assertThat(getOrder(id).getString("payBy")).isEqualTo("2999-12-31T23:59:59Z");
    postCancel(id).expectStatus(200);
    postExtend(id, later).expectStatus(409, "not_awaiting_payment");
  }

  @Test
  void orderWithoutShipmentIsCancelledImmediately() {
    var unpaid = placeOrder("shipTo", HOME_ADDRESS);
    assertOrder(postCancel(unpaid), "cancelled", 0);
    assertOrder(postCancel(unpaid), "cancelled", 0);
    API.put(getOrderPath(unpaid) + "/ship-to", HOME_ADDRESS).expectStatus(409, "order_closed");
    assertThat(getPublishedTypes(unpaid)).containsExactly("order.created", "order.cancelled");

    var paid = postCancel(placePaidOrder());
    assertOrder(paid, "cancelled", TOTAL);
    assertThat(paid.getField("needsAddress").asBoolean()).isFalse();
  }

  @Test
  void buyerCanAccessOnlyOwnOrdersAndCannotRecordPayments() {
    var user = randomId();
    var id = placeOrder("userId", user);
    var owner = SERVICE.buyer(user);
    var otherBuyer = SERVICE.buyer(randomId());

    otherBuyer.get(getOrderPath(id)).expectStatus(403);
    otherBuyer.get("/v1/orders?userId=" + user).expectStatus(403);
    otherBuyer.get("/v1/orders").expectStatus(403);
    otherBuyer.put(getOrderPath(id) + "/ship-to", HOME_ADDRESS).expectStatus(403);
    otherBuyer.post(getOrderPath(id) + "/cancel").expectStatus(403);
    owner
        .post(getOrderPath(id) + "/payments", createTransferBody(randomId(), TOTAL))
        .expectStatus(403);
    owner.get(getOrderPath(id) + "/history").expectStatus(403);
    SERVICE.reader().post(getOrderPath(id) + "/cancel").expectStatus(403);
    SERVICE.anonymous().get(getOrderPath(id)).expectStatus(401);

    assertOrder(owner.get(getOrderPath(id)), "awaiting_payment", 0);
    assertThat(owner.get("/v1/orders?userId=" + user).getItems()).hasSize(1);
    assertOrder(owner.post(getOrderPath(id) + "/cancel"), "cancelled", 0);
  }

  private static TestResponse postExtend(String id, Object payBy) {
    return API.post(getOrderPath(id) + "/extend", Map.of("payBy", payBy));
  }
}
