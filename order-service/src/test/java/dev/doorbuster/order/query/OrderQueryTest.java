package dev.doorbuster.order.query;

import static dev.doorbuster.order.OrderTestFixture.API;
import static dev.doorbuster.order.OrderTestFixture.EVENTS;
import static dev.doorbuster.order.OrderTestFixture.HOME_ADDRESS;
import static dev.doorbuster.order.OrderTestFixture.SERVICE;
import static dev.doorbuster.order.OrderTestFixture.TOTAL;
import static dev.doorbuster.order.OrderTestFixture.getOrderPath;
import static dev.doorbuster.order.OrderTestFixture.listOrderIds;
import static dev.doorbuster.order.OrderTestFixture.placeOrder;
import static dev.doorbuster.order.OrderTestFixture.placePaidOrder;
import static dev.doorbuster.order.OrderTestFixture.postCancel;
import static dev.doorbuster.order.OrderTestFixture.postPayment;
import static dev.doorbuster.order.OrderTestFixture.randomId;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.common.LineItem;
import dev.doorbuster.events.common.ShippingAddress;
import dev.doorbuster.events.push.Channel;
import dev.doorbuster.events.push.DeliveryResult;
import dev.doorbuster.testkit.TestResponse;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class OrderQueryTest {
  private final String user = "Ann" + randomId();

  @Test
  void listIsFilteredAndPagedInBothDirections() {
    var reference = "N " + randomId();
    var first = placeOrder("userId", user, "reference", reference);
    var second = placePaidOrder("userId", user);
    var third = placeOrder("userId", user);
    placeOrder("userId", user.toLowerCase(Locale.ROOT));

    var page = API.get("/v1/orders?limit=2&userId=" + user);
    var rest = API.get("/v1/orders?limit=2&userId=" + user + "&after=" + page.getString("next"));

    assertThat(getFieldValues(page, "id")).containsExactly(first, second);
    assertThat(getFieldValues(rest, "id")).containsExactly(third);
    assertThat(rest.getField("next").isNull()).isTrue();
    assertThat(listOrderIds("order=newest&userId=" + user)).containsExactly(third, second, first);
    assertThat(listOrderIds("state=awaiting_payment&userId=" + user)).containsExactly(first, third);
    assertThat(listOrderIds("reference=" + reference.replace(' ', '+'))).containsExactly(first);
    assertThat(API.get("/v1/orders?state=lost").expectStatus(400).getString("detail"))
        .contains("state");
  }

  @Test
  void csvExportEscapesFormulasAndQuotes() {
    var address =
        new ShippingAddress("=1+1", "+4670", "Flat \"B\",\nStorgatan 1", null, null, null, null);
    var items = List.of(new LineItem("a", 1, 5L, null), new LineItem("b", 2, 10L, null));
    var id = placeOrder("userId", user, "shipTo", address, "items", items);

    var csv = API.accept("text/csv").get("/v1/orders?userId=" + user).expectStatus(200).getText();

    assertThat(csv)
        .startsWith("\uFEFFid,userId,state,")
        .contains(",shipTo.name,", "\r\n" + id + "," + user + ",awaiting_payment,")
        .contains(",EUR,25,", ",a;b,", ",1;2,5;10,")
        .contains(",'=1+1,'+4670,\"Flat \"\"B\"\",\nStorgatan 1\",");
  }

  @Test
  void totalsApplySinceToStateCountsOnly() {
    var before = API.get("/v1/orders/totals").expectStatus(200);
    placePaidOrder();
    var since = Instant.now().plusMillis(1);
    waitUntil(Instant::now, since::isBefore);
    placeOrder();
    placeOrder();
    postCancel(placePaidOrder()).expectStatus(200);

    var totals = SERVICE.reader().get("/v1/orders/totals?since=" + since).expectStatus(200);

    assertThat(totals.getLong("total")).isEqualTo(3);
    assertThat(totals.getLong("counts.awaiting_payment")).isEqualTo(2);
    assertThat(totals.getLong("counts.cancelled")).isEqualTo(1);
    assertThat(totals.getLong("counts.paid")).isZero();
    assertThat(totals.getLong("refundDue")).isEqualTo(before.getLong("refundDue") + 1);
    assertThat(totals.getLong("needsAddress")).isEqualTo(before.getLong("needsAddress") + 1);
    assertThat(API.get("/v1/orders/totals").getLong("total"))
        .isEqualTo(before.getLong("total") + 4);
    assertThat(API.get("/v1/orders/totals?since=2999-01-01T00:00:00Z").getLong("total")).isZero();
  }

  @Test
  void historyListsPaymentsAndNotificationsOnceWithoutPersonalData() {
    var id = placeOrder("userId", user);
    var reference = randomId();
    API.put(getOrderPath(id) + "/ship-to", HOME_ADDRESS).expectStatus(200);
    postPayment(id, reference, TOTAL).expectStatus(200);
    var result =
        new DeliveryResult(
            randomId(),
            null,
            user,
            UUID.fromString(id),
            "order-paid",
            Channel.EMAIL,
            "failed",
            "550 ann@example.com is unknown");
    EVENTS.publish(EVENTS.publish(EventType.PUSH_SETTLED, result));
    EVENTS.awaitConsumed();

    var page = API.get(getOrderPath(id) + "/history?limit=3");
    var rest = API.get(getOrderPath(id) + "/history?after=" + page.getString("next"));

    assertThat(getFieldValues(page, "type"))
        .containsExactly("order.created", "order.address_set", "payment.received");
    assertThat(getFieldValues(rest, "type")).containsExactly("order.paid", "push.settled");
    assertThat(page.getString("items.2.reference")).isEqualTo(reference);
    assertThat(page.getLong("items.2.amount")).isEqualTo(TOTAL);
    assertThat(rest.getString("items.1.channel")).isEqualTo("email");
    assertThat(rest.getString("items.1.state")).isEqualTo("failed");
    assertThat(page.getText() + rest.getText())
        .doesNotContain("example.com", HOME_ADDRESS.name(), HOME_ADDRESS.address());
    API.get(getOrderPath(randomId()) + "/history").expectStatus(404);
  }

  @Test
  void metricsExposeEventCounterAndGauges() {
    placeOrder();

    assertThat(SERVICE.reader().get("/actuator/prometheus").expectStatus(200).getText())
        .containsPattern("doorbuster_orders_events_total\\{.*type=\"order.created\"")
        .contains("doorbuster_orders_refunds_due", "doorbuster_orders_missing_addresses");
  }

  private static List<String> getFieldValues(TestResponse page, String field) {
    return page.getItems().stream().map(item -> item.get(field).asString()).toList();
  }
}
