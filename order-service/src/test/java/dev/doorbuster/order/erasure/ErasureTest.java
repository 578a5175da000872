package dev.doorbuster.order.erasure;

import static dev.doorbuster.order.OrderTestFixture.API;
import static dev.doorbuster.order.OrderTestFixture.EVENTS;
import static dev.doorbuster.order.OrderTestFixture.HOME_ADDRESS;
import static dev.doorbuster.order.OrderTestFixture.OFFICE_ADDRESS;
import static dev.doorbuster.order.OrderTestFixture.SERVICE;
import static dev.doorbuster.order.OrderTestFixture.TOTAL;
import static dev.doorbuster.order.OrderTestFixture.assertOrder;
import static dev.doorbuster.order.OrderTestFixture.awaitRelay;
import static dev.doorbuster.order.OrderTestFixture.awaitState;
import static dev.doorbuster.order.OrderTestFixture.createSaleWon;
import static dev.doorbuster.order.OrderTestFixture.getHistory;
import static dev.doorbuster.order.OrderTestFixture.getOrder;
import static dev.doorbuster.order.OrderTestFixture.listOrderIds;
import static dev.doorbuster.order.OrderTestFixture.placeOrder;
import static dev.doorbuster.order.OrderTestFixture.placePaidOrder;
import static dev.doorbuster.order.OrderTestFixture.postCancel;
import static dev.doorbuster.order.OrderTestFixture.postCredit;
import static dev.doorbuster.order.OrderTestFixture.postPayment;
import static dev.doorbuster.order.OrderTestFixture.randomId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.sale.SaleWon;
import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.order.ShipmentEventFactory;
import dev.doorbuster.order.domain.OrderRepository;
import dev.doorbuster.testkit.ErasureRace;
import dev.doorbuster.testkit.TestEvents;
import dev.doorbuster.testkit.TestResponse;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ErasureTest {
  private final String user = randomId();

  @Test
  void erasureRemovesPersonalDataKeepsAmountsAndSurvivesReplay() {
    var win = createSaleWon(user, 700, HOME_ADDRESS);
    var won = EVENTS.publish(EventType.SALE_WON, win);
    var fromSale = awaitState(win.orderId(), "awaiting_payment").getString("id");
    postCancel(fromSale).expectStatus(200);
    var delivered = placePaidOrder("userId", user, "shipTo", HOME_ADDRESS);
    var shipment = new ShipmentEventFactory(delivered);
    EVENTS.publishAll(List.of(shipment.dispatch(), shipment.deliver()));
    awaitState(delivered, "delivered");
    postCredit(delivered, randomId(), 200).expectStatus(200);
    var otherUsersOrder = placeOrder("shipTo", HOME_ADDRESS);
    var delayedLabel = shipment.changeTrackingNumber("7");
    var delayedWin =
        TestEvents.createEvent(EventType.SALE_WON, createSaleWon(user, 700, HOME_ADDRESS));
    assertThat(getAllResponseText()).contains("Ann Lindqvist", "Ann found");

    postErasure().expectStatus(202);
    assertThat(getAllResponseText())
        .doesNotContain("Ann", HOME_ADDRESS.address(), HOME_ADDRESS.mobile());
    EVENTS.publishAll(List.of(won, delayedLabel, delayedWin));
    EVENTS.awaitConsumed();

    assertThat(listOrderIds("userId=" + user)).hasSize(3);
    assertThat(getAllResponseText())
        .doesNotContain("Ann", HOME_ADDRESS.address(), HOME_ADDRESS.mobile());
    assertOrder(getOrder(delivered), "delivered", 200);
    assertThat(getOrder(delivered).getField("trackingUrl").isNull()).isTrue();
    assertThat(getOrder(otherUsersOrder).getText()).contains(HOME_ADDRESS.name());
    EVENTS.awaitEvent(
        EventType.USER_ERASED, UserErased.class, erasure -> erasure.userId().equals(user));
  }

  @Test
  void orderInProgressBlocksErasure() {
    var id = placeOrder("userId", user, "shipTo", HOME_ADDRESS);
    assertThat(postErasure().expectStatus(409, "order_under_way").getString("detail")).contains(id);
    postPayment(id, randomId(), TOTAL).expectStatus(200);
    postErasure().expectStatus(409);
    postCancel(id).expectStatus(200);
    postErasure().expectStatus(409);
    EVENTS.publish(new ShipmentEventFactory(id).dispatch());
    awaitState(id, "shipped");
    postErasure().expectStatus(409);

    assertThat(getOrder(id).getText()).contains(HOME_ADDRESS.name());
    assertThat(
            SERVICE
                .getBean(OrderRepository.class)
                .findById(UUID.fromString(id))
                .orElseThrow()
                .isInProgress(Instant.now()))
        .as("after longestTransit has elapsed")
        .isFalse();
  }

  @Test
  void waitlistWinDoesNotRestoreAddressGivenBeforeErasure() {
    var entered = Instant.now();
    postErasure().expectStatus(202);
    var template = createSaleWon(user, 700, HOME_ADDRESS);

    EVENTS.publish(
        EventType.SALE_WON,
        new SaleWon(
            template.orderId(),
            template.saleId(),
            template.saleTitle(),
            user,
            template.item(),
            template.charges(),
            template.currency(),
            900,
            HOME_ADDRESS,
            entered,
            null,
            null,
            null));

    assertThat(awaitState(template.orderId(), "awaiting_payment").getField("shipTo").isNull())
        .isTrue();
  }

  @Test
  void winRacingErasureStoresNoAddress() {
    var win = TestEvents.createEvent(EventType.SALE_WON, createSaleWon(user, 700, HOME_ADDRESS));

    ErasureRace.run(
        SERVICE,
        () -> SERVICE.getBean(ErasureService.class).eraseUser(new UserErased(user)),
        () -> {
          EVENTS.publish(win);
          EVENTS.awaitConsumed();
        });

    assertThat(getOrder(win.data().orderId()).getField("shipTo").isNull()).isTrue();
  }

  @Test
  void erasedUserCanPlaceNewOrders() {
    postErasure().expectStatus(202);
    var id = placeOrder("userId", user, "shipTo", HOME_ADDRESS);
    var win = createSaleWon(user, 700, OFFICE_ADDRESS);
    EVENTS.publish(EventType.SALE_WON, win);
    awaitRelay();
    EVENTS.awaitConsumed();

    assertThat(getOrder(id).getText()).contains(HOME_ADDRESS.address());
    assertThat(getOrder(win.orderId()).getText()).contains(OFFICE_ADDRESS.address());
  }

  @Test
  void erasureRedactsAddressInParkedEvent() {
    var win = createSaleWon(user, 700, HOME_ADDRESS);
    var broken =
        TestEvents.toCloudEvent(TestEvents.createEvent(EventType.SALE_WON, win))
            .replace("EUR", "???");
    EVENTS.publishRaw(EventType.SALE_WON.topic(), win.key(), broken);
    EVENTS.awaitConsumed();
    assertThat(getParkedEvents()).contains(HOME_ADDRESS.address());

    postErasure().expectStatus(202);

    assertThat(getParkedEvents()).contains(win.saleId()).doesNotContain(HOME_ADDRESS.address());
  }

  private String getParkedEvents() {
    return SERVICE.admin().getAllItems("/ops/parked-events").stream()
        .map(Object::toString)
        .filter(event -> event.contains(user))
        .toList()
        .toString();
  }

  private TestResponse postErasure() {
    return API.post("/v1/erasures", Map.of("userId", user));
  }

  private String getAllResponseText() {
    var list = "/v1/orders?userId=" + user;
    return API.get(list).getText()
        + API.accept("text/csv").get(list).getText()
        + listOrderIds("userId=" + user).stream().map(id -> getHistory(id).toString()).toList();
  }
}
