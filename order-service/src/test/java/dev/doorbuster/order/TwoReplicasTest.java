package dev.doorbuster.order;

import static dev.doorbuster.order.OrderTestFixture.API;
import static dev.doorbuster.order.OrderTestFixture.PAYMENT_GRACE;
import static dev.doorbuster.order.OrderTestFixture.SERVICE;
import static dev.doorbuster.order.OrderTestFixture.TOTAL;
import static dev.doorbuster.order.OrderTestFixture.assertOrder;
import static dev.doorbuster.order.OrderTestFixture.createOrderBody;
import static dev.doorbuster.order.OrderTestFixture.createTransferBody;
import static dev.doorbuster.order.OrderTestFixture.getOrder;
import static dev.doorbuster.order.OrderTestFixture.getOrderPath;
import static dev.doorbuster.order.OrderTestFixture.getPublishedTypes;
import static dev.doorbuster.order.OrderTestFixture.listOrderIds;
import static dev.doorbuster.order.OrderTestFixture.placeOrder;
import static dev.doorbuster.order.OrderTestFixture.placePaidOrder;
import static dev.doorbuster.order.OrderTestFixture.postCancel;
import static dev.doorbuster.order.OrderTestFixture.postOrder;
import static dev.doorbuster.order.OrderTestFixture.randomId;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.TestHttpClient;
import dev.doorbuster.testkit.TestResponse;
import dev.doorbuster.testkit.TestService;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class TwoReplicasTest {
  private static TestService replica;

  @BeforeAll
  static void startReplica() {
    replica = SERVICE.startReplica();
  }

  @AfterAll
  static void stopReplica() {
    replica.close();
  }

  @Test
  void sameIdempotencyKeyCreatesOneOrder() {
    for (int iteration = 0; iteration < 10; iteration++) {
      var body = createOrderBody();
      var key = randomId();

      var responses =
          ConcurrentRunner.run(4, i -> selectClient(i).idempotent(key).post("/v1/orders", body));

      var orderIds = listOrderIds("userId=" + body.get("userId"));
      assertThat(orderIds).hasSize(1);
      assertThat(responses.stream().map(response -> response.expectStatus(201).getString("id")))
          .containsOnly(orderIds.getFirst());
    }
  }

  @Test
  void samePaymentReferencePaysOneOrder() {
    for (int iteration = 0; iteration < 10; iteration++) {
      var ids = List.of(placeOrder(), placeOrder());
      var payment = createTransferBody(randomId(), TOTAL);

      var responses =
          ConcurrentRunner.run(
              2, i -> selectClient(i).post(getOrderPath(ids.get(i)) + "/payments", payment));

      assertThat(responses).map(TestResponse::getStatus).containsExactlyInAnyOrder(200, 409);
      assertThat(ids)
          .map(id -> getOrder(id).getLong("received"))
          .containsExactlyInAnyOrder(0L, TOTAL);
    }
  }

  @Test
  void concurrentRefundsNeverExceedRefundDue() {
    var id = placePaidOrder();
    postCancel(id).expectStatus(200);

    var responses =
        ConcurrentRunner.run(
            16,
            i ->
                selectClient(i)
                    .post(getOrderPath(id) + "/refunds", createTransferBody(randomId(), 300)));

    assertThat(responses).filteredOn(response -> response.getStatus() == 200).hasSize(3);
    assertOrder(getOrder(id), "cancelled", 100);
  }

  @Test
  void paymentConcurrentWithExpirationEitherPaysOrIsRefundDue() {
    var orders = Stream.generate(() -> postOrder("paymentWindowSeconds", 1)).limit(30).toList();

    var responses =
        ConcurrentRunner.run(
            orders.size(),
            i -> {
              var paymentTime =
                  Instant.parse(orders.get(i).getString("payBy"))
                      .plus(PAYMENT_GRACE)
                      .plusMillis(i * 10L - 50);
              waitUntil(Instant::now, paymentTime::isBefore);
              var payments = getOrderPath(orders.get(i).getString("id")) + "/payments";
              return selectClient(i)
                  .post(payments, createTransferBody(randomId(), TOTAL))
                  .expectStatus(200);
            });

    for (var response : responses) {
      var id = response.getString("id");
      if (response.getString("state").equals("paid")) {
        assertOrder(getOrder(id), "paid", 0);
        assertThat(getPublishedTypes(id)).containsExactlyInAnyOrder("order.created", "order.paid");
      } else {
        assertOrder(getOrder(id), "expired", TOTAL);
        assertThat(getPublishedTypes(id))
            .containsExactlyInAnyOrder("order.created", "order.expired", "order.updated");
      }
    }
  }

  private static TestHttpClient selectClient(int i) {
    return i % 2 == 0 ? API : replica.shop();
  }
}
