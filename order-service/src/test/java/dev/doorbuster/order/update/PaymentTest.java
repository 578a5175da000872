package dev.doorbuster.order.update;

import static dev.doorbuster.order.OrderTestFixture.HOME_ADDRESS;
import static dev.doorbuster.order.OrderTestFixture.SERVICE;
import static dev.doorbuster.order.OrderTestFixture.TOTAL;
import static dev.doorbuster.order.OrderTestFixture.assertOrder;
import static dev.doorbuster.order.OrderTestFixture.getOrder;
import static dev.doorbuster.order.OrderTestFixture.getPublishedTypes;
import static dev.doorbuster.order.OrderTestFixture.listOrderIds;
import static dev.doorbuster.order.OrderTestFixture.placeOrder;
import static dev.doorbuster.order.OrderTestFixture.placePaidOrder;
import static dev.doorbuster.order.OrderTestFixture.postCancel;
import static dev.doorbuster.order.OrderTestFixture.postCredit;
import static dev.doorbuster.order.OrderTestFixture.postPayment;
import static dev.doorbuster.order.OrderTestFixture.postRefund;
import static dev.doorbuster.order.OrderTestFixture.randomId;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.order.domain.LedgerEntry;
import dev.doorbuster.order.domain.LedgerReferenceDeduplicator;
import dev.doorbuster.order.domain.OrderException;
import dev.doorbuster.order.domain.OrderService;
import dev.doorbuster.order.history.OrderHistoryRepository;
import dev.doorbuster.testkit.ConcurrentRunner;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class PaymentTest {
  @Test
  void concurrentDuplicatePaymentsAreRecordedOnce() {
    var id = placeOrder("shipTo", HOME_ADDRESS);
    var reference = randomId();

    ConcurrentRunner.run(5, _ -> postPayment(id, reference, TOTAL))
        .forEach(response -> assertOrder(response, "paid", 0));

    assertThat(getOrder(id).getLong("received")).isEqualTo(TOTAL);
    assertThat(getPublishedTypes(id)).containsExactly("order.created", "order.paid");
  }

  @Test
  void partialExtraOrLatePaymentIsAddedToRefundDue() {
    var id = placeOrder();
    assertOrder(postPayment(id, randomId(), 400), "awaiting_payment", 400);
    assertOrder(postPayment(id, randomId(), 600), "awaiting_payment", 1000);
    assertOrder(postPayment(id, randomId(), TOTAL), "paid", 1000);
    assertOrder(postPayment(id, randomId(), TOTAL), "paid", 2000);
    assertOrder(postCancel(id), "cancelled", 3000);
    assertOrder(postPayment(id, randomId(), TOTAL), "cancelled", 4000);
    assertThat(getPublishedTypes(id)).containsOnlyOnce("order.paid", "order.cancelled");
  }

  @Test
  void referenceCannotBeReusedForAnotherOrderOrAmount() {
    var id = placeOrder();
    var reference = "Ref-" + randomId();
    postPayment(id, reference, TOTAL).expectStatus(200);

    postPayment(id, reference, TOTAL + 1).expectStatus(409, "reference_used");
    postPayment(placeOrder(), reference, TOTAL).expectStatus(409, "reference_used");
    assertOrder(postPayment(placeOrder(), reference.toLowerCase(Locale.ROOT), TOTAL), "paid", 0);
    assertOrder(postPayment(id, reference + " ", TOTAL), "paid", 0);
  }

  @Test
  void creditStaysInRefundDueUntilRefunded() {
    var user = randomId();
    var id = placePaidOrder("userId", user);
    var reference = randomId();

    postCredit(id, reference, TOTAL + 1).expectStatus(422, "above_kept");
    assertOrder(postCredit(id, reference, TOTAL), "paid", TOTAL);
    assertOrder(postCredit(id, reference, TOTAL), "paid", TOTAL);
    assertThat(listOrderIds("refundDue=true&userId=" + user)).containsExactly(id);

    postRefund(id, reference, TOTAL + 1).expectStatus(422, "above_refund_due");
    assertOrder(postRefund(id, reference, TOTAL), "paid", 0);
    assertOrder(postRefund(id, reference, TOTAL), "paid", 0);
    assertThat(listOrderIds("refundDue=true&userId=" + user)).isEmpty();
    assertOrder(postCancel(id), "cancelled", 0);
  }

  @Test
  void invalidAmountIsRejectedAndNotRounded() {
    var id = placeOrder();
    for (var amount : List.of(1000.5, -1000, 0, "1000", Validation.MAX_AMOUNT + 1, 1e30)) {
      assertThat(postPayment(id, randomId(), amount).expectStatus(400).getString("detail"))
          .contains("amount");
    }
    assertOrder(
        postPayment(id, randomId(), Validation.MAX_AMOUNT),
        "awaiting_payment",
        Validation.MAX_AMOUNT);
    postPayment(id, randomId(), TOTAL).expectStatus(422, "total_too_large");
    assertOrder(getOrder(id), "awaiting_payment", Validation.MAX_AMOUNT);
  }

  @Test
  void paymentForUnknownOrderReturnsNotFound() {
    postPayment(randomId(), randomId(), TOTAL).expectStatus(404);
    postPayment("A-1001", randomId(), TOTAL).expectStatus(404);
  }

  @Test
  void batchAppliesReferenceOnceAndIsolatesRejectedCommand() {
    var updateService = SERVICE.getBean(OrderUpdateService.class);
    var id = placeOrder();
    var other = placeOrder();
    var payment = createPayment(randomId());
    var started = new CompletableFuture<Boolean>();
    var queued = new CompletableFuture<Boolean>();
    var blocker =
        updateService.updateOrder(
            id,
            (_, _) -> {
              started.complete(true);
              queued.join();
            });
    started.join();

    var first = updateService.recordLedgerEntry(id, payment);
    var repeat = updateService.recordLedgerEntry(id, payment);
    var conflicting = updateService.recordLedgerEntry(other, payment);
    var unrelated = updateService.recordLedgerEntry(other, createPayment(randomId()));
    queued.complete(true);

    CompletableFuture.allOf(blocker, unrelated).join();
    assertThat(repeat.join()).isEqualTo(first.join());
    assertThatThrownBy(conflicting::join).hasMessageContaining("used already");
    assertOrder(getOrder(id), "paid", 0);
    assertOrder(getOrder(other), "paid", 0);
  }

  @Test
  void referenceInsertedConcurrentlyAfterLookupIsRejectedOnRetry() {
    var id = UUID.fromString(placeOrder());
    var competitor = placeOrder();
    var reference = randomId();
    var attempts = new AtomicInteger();

    assertThatThrownBy(() ->
            SERVICE
                .getBean(OrderService.class)
                .updateEach(
                    List.of(id),
                    order -> {
                      var deduplicator =
                          new LedgerReferenceDeduplicator(
                              SERVICE.getBean(OrderHistoryRepository.class), List.of(reference));
                      if (attempts.incrementAndGet() == 1) {
                        assertOrder(postPayment(competitor, reference, TOTAL), "paid", 0);
                      }
                      deduplicator.applyOnce(order, createPayment(reference), Instant.now());
                    }))
        .isInstanceOf(OrderException.class)
        .hasMessageContaining(competitor);

    assertOrder(getOrder(id), "awaiting_payment", 0);
    assertThat(getPublishedTypes(id)).containsExactly("order.created");
  }

  private static LedgerEntry createPayment(String reference) {
    return new LedgerEntry(LedgerEntry.Kind.PAYMENT, reference, TOTAL, null);
  }
}
