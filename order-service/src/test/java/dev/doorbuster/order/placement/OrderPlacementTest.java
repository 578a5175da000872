package dev.doorbuster.order.placement;

import static dev.doorbuster.order.OrderTestFixture.API;
import static dev.doorbuster.order.OrderTestFixture.EVENTS;
import static dev.doorbuster.order.OrderTestFixture.HOME_ADDRESS;
import static dev.doorbuster.order.OrderTestFixture.SERVICE;
import static dev.doorbuster.order.OrderTestFixture.TOTAL;
import static dev.doorbuster.order.OrderTestFixture.assertOrder;
import static dev.doorbuster.order.OrderTestFixture.awaitEvent;
import static dev.doorbuster.order.OrderTestFixture.awaitState;
import static dev.doorbuster.order.OrderTestFixture.createItems;
import static dev.doorbuster.order.OrderTestFixture.createOrderBody;
import static dev.doorbuster.order.OrderTestFixture.createSaleWon;
import static dev.doorbuster.order.OrderTestFixture.getHistoryTypes;
import static dev.doorbuster.order.OrderTestFixture.getOrder;
import static dev.doorbuster.order.OrderTestFixture.getPublishedTypes;
import static dev.doorbuster.order.OrderTestFixture.listOrderIds;
import static dev.doorbuster.order.OrderTestFixture.placeOrder;
import static dev.doorbuster.order.OrderTestFixture.postOrder;
import static dev.doorbuster.order.OrderTestFixture.postPayment;
import static dev.doorbuster.order.OrderTestFixture.randomId;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.common.LineItem;
import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.idempotency.IdempotencyKey;
import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.TestJson;
import dev.doorbuster.testkit.TestResponse;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class OrderPlacementTest {
  @Test
  void newOrderTotalsItemsAndChargesAndHasDefaultPaymentWindow() {
    var charges =
        List.of(
            createCharge("shipping", 300), createCharge("tax", 250), createCharge("discount", 50));
    var order =
        postOrder("charges", charges, "reference", "A-1", "shipTo", HOME_ADDRESS).expectStatus(201);

    assertThat(order.getString("state")).isEqualTo("awaiting_payment");
    assertThat(order.getLong("total")).isEqualTo(1500);
    assertThat(order.getField("charges")).isEqualTo(TestJson.MAPPER.valueToTree(charges));
    assertThat(order.getField("saleId").isNull()).isTrue();
    assertThat(getPaymentWindow(order)).isEqualTo(Duration.ofMinutes(30));
    assertThat(getOrder(order.getString("id")).getJson()).isEqualTo(order.getJson());
    assertThat(awaitEvent(EventType.ORDER_CREATED, order.getString("id")).shipTo())
        .isEqualTo(HOME_ADDRESS);
  }

  @Test
  void discountCanMakeTotalZeroButNotNegative() {
    postOrder("charges", List.of(createCharge("discount", 1500)))
        .expectStatus(422, "negative_total");

    var free = placeOrder("charges", List.of(createCharge("discount", 1000)));
    assertOrder(getOrder(free), "paid", 0);
    assertThat(getPublishedTypes(free)).containsExactly("order.created", "order.paid");
  }

  @Test
  void largeTotalsAreExactUpToLimit() {
    var rupiah = postOrder("currency", "IDR", "items", createItems(2, 1_500_000_000L));
    assertThat(rupiah.getLong("total")).isEqualTo(3_000_000_000L);
    assertThat(postOrder("items", createItems(1, Validation.MAX_AMOUNT)).getLong("total"))
        .isEqualTo(Validation.MAX_AMOUNT);
    postOrder("items", createItems(2, 1L << 52)).expectStatus(422, "total_too_large");
    postOrder("items", createItems(4096, 1L << 52)).expectStatus(422, "total_too_large");
  }

  @Test
  void maximumSizeOrderIsStoredWithoutTruncation() {
    var item = new LineItem("界".repeat(64), 1, 1L, "😀".repeat(100));
    var id =
        placeOrder(
            "userId", "😀".repeat(64),
            "items", Collections.nCopies(500, item),
            "charges", Collections.nCopies(100, createCharge("tax", 1)),
            "reference", "界".repeat(200),
            "paymentWindowSeconds", Integer.MAX_VALUE);

    assertThat(getOrder(id).getString("items.499.title")).isEqualTo(item.title());
    assertThat(awaitEvent(EventType.ORDER_CREATED, id).items()).hasSize(500);
  }

  static Stream<Arguments> createInvalidFields() {
    return Stream.of(
        Arguments.of("items", createItems(1, 9.5), "items[0].unitPrice"),
        Arguments.of("items", createItems(1, -1), "items[0].unitPrice"),
        Arguments.of("items", createItems(1, BigInteger.TEN.pow(30)), "items[0].unitPrice"),
        Arguments.of("items", createItems(0, 1), "items[0].quantity"),
        Arguments.of("items", List.of(), "items"),
        Arguments.of("charges", List.of(createCharge("tip", 1)), "charges[0].type"),
        Arguments.of("currency", "EURO", "currency"),
        Arguments.of("userId", "a b", "userId"),
        Arguments.of("shipTo", Map.of("name", "Ann", "mobile", "1"), "shipTo.address"),
        Arguments.of("payment", Map.of(), "payment.reference"),
        Arguments.of("paymentWindowSeconds", 0, "paymentWindowSeconds"),
        Arguments.of("total", 5, "total"));
  }

  @ParameterizedTest
  @MethodSource("createInvalidFields")
  void invalidFieldIsNamedInError(String field, Object value, String expectedField) {
    assertThat(postOrder(field, value).expectStatus(400).getString("detail"))
        .contains(expectedField);
  }

  @Test
  void sameIdempotencyKeyCreatesOneOrder() {
    var body = createOrderBody();
    var api = API.idempotent(randomId());

    var ids =
        ConcurrentRunner.run(
            8, _ -> api.post("/v1/orders", body).expectStatus(201).getString("id"));

    assertThat(listOrderIds("userId=" + body.get("userId")))
        .singleElement()
        .isEqualTo(ids.getFirst());
    assertThat(ids).containsOnly(ids.getFirst());
    api.post("/v1/orders", createOrderBody()).expectStatus(422);
    API.post("/v1/orders", createOrderBody()).expectStatus(400);
  }

  @Test
  void reusedPaymentReferenceIsRejectedWithoutConsumingIdempotencyKey() {
    var reference = randomId();
    var payment = Map.of("reference", reference);
    var id = placeOrder("payment", payment);
    assertOrder(postPayment(id, reference, TOTAL), "paid", 0);
    assertThat(getHistoryTypes(id))
        .containsExactly("order.created", "payment.received", "order.paid");

    var api = API.idempotent(randomId());
    var user = randomId();
    api.post("/v1/orders", createOrderBody("userId", user, "payment", payment))
        .expectStatus(409, "reference_used");
    var second = api.post("/v1/orders", createOrderBody("userId", user)).expectStatus(201);
    assertThat(listOrderIds("userId=" + user)).containsExactly(second.getString("id"));
  }

  @Test
  void batchAppliesKeyOnceAndIsolatesRejectedCommands() {
    var user = randomId();
    var payment = Map.of("reference", randomId());
    var duplicate = createCommand(createOrderBody("userId", user, "payment", payment));
    var samePayment = createCommand(createOrderBody("userId", user, "payment", payment));
    var negative =
        createCommand(
            createOrderBody("userId", user, "charges", List.of(createCharge("discount", 5000))));
    var other = createCommand(createOrderBody("userId", user));

    var results =
        SERVICE
            .getBean(OrderPlacementService.class)
            .placeOrders(List.of(duplicate, samePayment, duplicate, negative, other));

    assertThat(results.get(2)).isEqualTo(results.getFirst());
    assertThatThrownBy(results.get(1)::getOrThrow).hasMessageContaining("used already");
    assertThatThrownBy(results.get(3)::getOrThrow).hasMessageContaining("below 0");
    assertThat(listOrderIds("userId=" + user))
        .containsExactly(
            results.get(0).getOrThrow().id().toString(),
            results.get(4).getOrThrow().id().toString());
  }

  @Test
  void duplicateWinsCreateOneOrderWhoseWindowStartsAtCreation() {
    var win = createSaleWon(randomId(), 700, HOME_ADDRESS);
    var late =
        new Event<>(
            randomId(), "/tests", EventType.SALE_WON, Instant.now().minusSeconds(3600), win);
    var start = Instant.now().minusMillis(1);

    EVENTS.publishAll(List.of(late, late));
    var order = awaitState(win.orderId(), "awaiting_payment");
    postPayment(order.getString("id"), randomId(), 700).expectStatus(200);
    EVENTS.publish(EventType.SALE_WON, win);
    EVENTS.awaitConsumed();

    assertThat(Instant.parse(order.getString("payBy"))).isAfter(start.plusSeconds(900));
    assertThat(order.getString("shipTo.address")).isEqualTo(HOME_ADDRESS.address());
    assertThat(listOrderIds("saleId=" + win.saleId())).containsExactly(order.getString("id"));
    assertThat(getPublishedTypes(win.orderId()))
        .containsExactly("order.created", "order.paid", "order.updated");
  }

  @Test
  void freeWinIsPaidImmediately() {
    var win = createSaleWon(randomId(), 0, null);
    EVENTS.publish(EventType.SALE_WON, win);

    assertThat(awaitState(win.orderId(), "paid").getField("needsAddress").asBoolean()).isTrue();
  }

  private static OrderPlacementService.PlaceOrderCommand createCommand(Map<String, Object> body) {
    return new OrderPlacementService.PlaceOrderCommand(
        new IdempotencyKey("/v1/orders", randomId()),
        TestJson.MAPPER.convertValue(body, CreateOrderRequest.class));
  }

  private static Map<String, Object> createCharge(String type, int amount) {
    return Map.of("type", type, "amount", amount);
  }

  private static Duration getPaymentWindow(TestResponse order) {
    return Duration.between(
        Instant.parse(order.getString("createdAt")), Instant.parse(order.getString("payBy")));
  }

  @Test
  void secondAddressLineIsStoredPublishedAndOmittedIfAbsent() {
    var shipTo =
        Map.of("name", "Ann", "mobile", "1", "address", "Storgatan 1", "address2", "Flat 3");
    var id = placeOrder("shipTo", shipTo);

    assertThat(getOrder(id).getString("shipTo.address2")).isEqualTo("Flat 3");
    assertThat(awaitEvent(EventType.ORDER_CREATED, id).shipTo().address2()).isEqualTo("Flat 3");
    assertThat(postOrder("shipTo", HOME_ADDRESS).expectStatus(201).getText())
        .doesNotContain("address2");
  }
}
