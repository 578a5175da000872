package dev.doorbuster.order.expiration;

import static dev.doorbuster.order.OrderTestFixture.API;
import static dev.doorbuster.order.OrderTestFixture.PAYMENT_GRACE;
import static dev.doorbuster.order.OrderTestFixture.SERVICE;
import static dev.doorbuster.order.OrderTestFixture.TOTAL;
import static dev.doorbuster.order.OrderTestFixture.assertOrder;
import static dev.doorbuster.order.OrderTestFixture.awaitState;
import static dev.doorbuster.order.OrderTestFixture.createOrderBody;
import static dev.doorbuster.order.OrderTestFixture.createTransferBody;
import static dev.doorbuster.order.OrderTestFixture.getHistory;
import static dev.doorbuster.order.OrderTestFixture.getOrder;
import static dev.doorbuster.order.OrderTestFixture.getOrderPath;
import static dev.doorbuster.order.OrderTestFixture.getPublishedTypes;
import static dev.doorbuster.order.OrderTestFixture.placeOrder;
import static dev.doorbuster.order.OrderTestFixture.placePaidOrder;
import static dev.doorbuster.order.OrderTestFixture.postCancel;
import static dev.doorbuster.order.OrderTestFixture.postOrder;
import static dev.doorbuster.order.OrderTestFixture.postPayment;
import static dev.doorbuster.order.OrderTestFixture.randomId;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.order.domain.OrderService;
import dev.doorbuster.testkit.TestResponse;
import dev.doorbuster.testkit.TestStores;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.boot.availability.ApplicationAvailability;
import org.springframework.boot.availability.ReadinessState;

class OrderExpirationTest {
  @Test
  void onlyUnpaidOrderExpiresAfterDeadlinePlusGrace() {
    var paid = placePaidOrder("paymentWindowSeconds", 1);
    var notDue = placeOrder();
    var id = placeOrder("paymentWindowSeconds", 1);

    var order = awaitState(id, "expired");

    assertThat(getExpiredAt(id)).isAfterOrEqualTo(getPayBy(order).plus(PAYMENT_GRACE));
    assertOrder(getOrder(paid), "paid", 0);
    assertOrder(getOrder(notDue), "awaiting_payment", 0);
    assertOrder(postCancel(id), "expired", 0);
    assertOrder(postPayment(id, randomId(), TOTAL), "expired", TOTAL);
    assertThat(getPublishedTypes(id))
        .containsExactly("order.created", "order.expired", "order.updated");
  }

  @Test
  void paymentDuringExpirationIsAddedToRefundDue() {
    var id = UUID.fromString(placeOrder());

    var payment =
        SERVICE
            .getBean(OrderService.class)
            .updateAll(
                List.of(id),
                locked -> {
                  locked.get(id).expireIfDueBefore(Instant.MAX, Instant.now());
                  return API.postAsync(
                      getOrderPath(id) + "/payments", createTransferBody(randomId(), TOTAL));
                });

    assertOrder(payment.join(), "expired", TOTAL);
  }

  @Test
  void orderPaidOrExtendedAfterDueQueryDoesNotExpire() {
    var paid = placeOrder();
    var extended = placeOrder();
    var cutoff = getPayBy(getOrder(extended));
    postPayment(paid, randomId(), TOTAL).expectStatus(200);
    API.post(getOrderPath(extended) + "/extend", Map.of("payBy", cutoff.plusSeconds(1)))
        .expectStatus(200);

    var due = List.of(UUID.fromString(paid), UUID.fromString(extended));
    SERVICE
        .getBean(OrderService.class)
        .updateEach(due, order -> order.expireIfDueBefore(cutoff, Instant.now()));

    assertOrder(getOrder(paid), "paid", 0);
    assertOrder(getOrder(extended), "awaiting_payment", 0);
  }

  @Test
  void noOrderExpiresWithinGraceAfterServiceRestart() {
    var api = API.idempotent(randomId());
    var body = createOrderBody("paymentWindowSeconds", 2);
    var order = api.post("/v1/orders", body).expectStatus(201);
    var id = order.getString("id");
    SERVICE.close();
    var stopped = Instant.now();
    waitUntil(Instant::now, now -> now.isAfter(getPayBy(order)));

    SERVICE.restart();
    var ready =
        SERVICE.getBean(ApplicationAvailability.class).getLastChangeEvent(ReadinessState.class);

    assertThat(api.post("/v1/orders", body).expectStatus(201).getString("id")).isEqualTo(id);
    awaitState(id, "expired");
    assertNotExpiredBetween(
        id, stopped, Instant.ofEpochMilli(ready.getTimestamp()).plus(PAYMENT_GRACE));
  }

  @Test
  @Tag("database-server")
  void noOrderExpiresWithinGraceAfterDatabaseRestart() {
    var database = TestStores.get().getDatabaseServer().orElseThrow();
    var order = postOrder("paymentWindowSeconds", 2).expectStatus(201);
    var id = order.getString("id");
    database.stop();
    var stopped = Instant.now();
    CompletableFuture<Void> started;
    try {
      assertThat(postPayment(id, randomId(), TOTAL).expectStatus(503).getHeader("Retry-After"))
          .isNotNull();
      waitUntil(Instant::now, now -> now.isAfter(getPayBy(order).plus(PAYMENT_GRACE)));
    } finally {
      started = CompletableFuture.runAsync(database::start);
    }
    var lastUnavailableAt = new AtomicReference<>(stopped);
    waitUntil(() -> isDatabaseAvailable(lastUnavailableAt), available -> available);
    started.join();

    awaitState(id, "expired");
    assertNotExpiredBetween(id, stopped, lastUnavailableAt.get().plus(PAYMENT_GRACE));
  }

  private static boolean isDatabaseAvailable(AtomicReference<Instant> lastUnavailableAt) {
    var login = TestStores.get().getCredentials("order");
    var attemptedAt = Instant.now();
    try (var _ = DriverManager.getConnection(login.url(), login.username(), login.password())) {
      return true;
    } catch (SQLException _) {
      lastUnavailableAt.set(attemptedAt);
      return false;
    }
  }

  /** On a slow machine the order may expire before {@code from}, which is also correct. */
  private static void assertNotExpiredBetween(String id, Instant from, Instant to) {
    assertThat(getExpiredAt(id))
        .matches(at -> at.isBefore(from) || !at.isBefore(to), "not before " + to);
  }

  private static Instant getPayBy(TestResponse order) {
    return Instant.parse(order.getString("payBy"));
  }

  private static Instant getExpiredAt(String id) {
    return getHistory(id).stream()
        .filter(entry -> entry.get("type").asString().equals("order.expired"))
        .map(entry -> Instant.parse(entry.get("at").asString()))
        .findFirst()
        .orElseThrow();
  }
}
