package dev.doorbuster.order.query;

import static dev.doorbuster.order.OrderTestFixture.API;
import static dev.doorbuster.order.OrderTestFixture.SERVICE;
import static dev.doorbuster.order.OrderTestFixture.awaitEvent;
import static dev.doorbuster.order.OrderTestFixture.createOrderBody;
import static dev.doorbuster.order.OrderTestFixture.getOrder;
import static dev.doorbuster.order.OrderTestFixture.listOrderIds;
import static dev.doorbuster.order.OrderTestFixture.placeOrder;
import static dev.doorbuster.order.OrderTestFixture.postCancel;
import static dev.doorbuster.order.OrderTestFixture.postOrder;
import static dev.doorbuster.order.OrderTestFixture.randomId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.testkit.ConcurrentRunner;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class OrderNumberTest {

  @Test
  void numbersAreUniqueAndFoundRegardlessOfCaseAndSeparators() {
    var orders = ConcurrentRunner.run(20, _ -> postOrder().expectStatus(201));
    var number = orders.getFirst().getString("number");

    assertThat(orders)
        .map(order -> order.getString("number"))
        .doesNotHaveDuplicates()
        .allMatch(text -> text.matches("[0-9A-Z]{5}-[0-9A-Z]{6}"));
    var id = orders.getFirst().getString("id");
    for (var typed :
        List.of(
            number, number.toLowerCase(Locale.ROOT), number.replace("-", "").replace('0', 'o'))) {
      assertThat(listOrderIds("number=" + typed)).containsExactly(id);
    }
    assertThat(listOrderIds("number=nosuch")).isEmpty();
    assertThat(awaitEvent(EventType.ORDER_CREATED, id).number()).isEqualTo(number);
  }

  @Test
  void orderOfPreviousReleaseGetsOneNumberOnFirstReadOrChange() {
    var user = randomId();
    var body = createOrderBody("userId", user);
    var client = API.idempotent(randomId());
    var retried = client.post("/v1/orders", body).expectStatus(201).getString("id");
    var read = placeOrder("userId", user);
    var changed = placeOrder("userId", user);
    placeOrder("userId", user);
    SERVICE
        .getBean(JdbcTemplate.class)
        .update("UPDATE orders SET order_number = NULL WHERE user_id = ?", user);

    var concurrentlyRead = ConcurrentRunner.run(4, _ -> getOrder(read).getString("number"));
    var retriedNumber = client.post("/v1/orders", body).expectStatus(201).getString("number");
    var changedNumber = postCancel(changed).expectStatus(200).getString("number");

    assertThat(concurrentlyRead).containsOnly(getOrder(read).getString("number"));
    assertThat(listOrderIds("number=" + retriedNumber)).containsExactly(retried);
    assertThat(awaitEvent(EventType.ORDER_CANCELLED, changed).number()).isEqualTo(changedNumber);
    assertThat(API.getAllItems("/v1/orders?userId=" + user))
        .map(order -> order.get("number").stringValue())
        .hasSize(4)
        .doesNotContainNull()
        .doesNotHaveDuplicates();
  }
}
