package dev.doorbuster.seckill.allocation;

import static dev.doorbuster.events.order.OrderState.AWAITING_PAYMENT;
import static dev.doorbuster.events.order.OrderState.CANCELLED;
import static dev.doorbuster.events.order.OrderState.CANCELLING;
import static dev.doorbuster.events.order.OrderState.EXPIRED;
import static dev.doorbuster.events.order.OrderState.PAID;
import static dev.doorbuster.seckill.TestSale.ADDRESS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.seckill.SeckillTestFixture;
import dev.doorbuster.seckill.TestSale;
import dev.doorbuster.testkit.TestEvents;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.junit.jupiter.api.Test;

class StockReleaseTest {

  private final TestEvents events = TestEvents.get();

  @Test
  void cancelledUnitsGoToWaitlistInOrderAndReleaseIsFinal() {
    var sale = TestSale.create(1, "waitlist", 2);
    sale.assertNewEntry("a", "won");
    sale.assertNewEntry("b", "waitlisted");
    sale.assertNewEntry("c", "waitlisted");
    sale.submitEntry("d").expectStatus(409, "sold_out");

    sale.publishOrderEvent("a", CANCELLED);
    sale.publishOrderEvent("b", PAID);
    sale.publishOrderEvent("b", CANCELLING);
    sale.awaitBalancedAudit(0, 0, 1);
    sale.publishOrderEvent("b", CANCELLED);

    sale.awaitState("c", "won");
    assertThat(sale.submitEntry("b").expectStatus(200).getString("state")).isEqualTo("released");
    sale.awaitBalancedAudit(0, 1, 0);
  }

  @Test
  void addedStockGoesToWaitlistBeforeNewEntries() {
    var sale = TestSale.create(0, "waitlist", 1);
    sale.assertNewEntry("b", "waitlisted");

    sale.addStock(1).expectStatus(200);

    sale.assertNewEntry("c", "waitlisted");
    assertThat(sale.getEntryState("b")).isEqualTo("won");
  }

  @Test
  void addedStockGoesToQueuedWaitlistEntryBeforeNewEntries() {
    var sale = TestSale.create(0, "waitlist", 1);

    SeckillTestFixture.runWithWorkersStopped(() -> {
      sale.submitEntry(0, "b").expectStatus(202);
      sale.addStock(1).expectStatus(200);
      sale.submitEntry(0, "c").expectStatus(202);
    });

    sale.awaitState("b", "won");
    sale.awaitState("c", "waitlisted");
  }

  @Test
  void earliestEntryWithinStockIsPromotedWithWaitlistPaymentWindow() {
    var sale =
        TestSale.create(0, "waitlist", 9, "maxQuantity", 3, "waitlistPaymentWindowSeconds", 77);
    sale.assertNewEntry("three", "waitlisted", "quantity", 3);
    sale.assertNewEntry("one", "waitlisted", "shipTo", ADDRESS);
    sale.assertNewEntry("two", "waitlisted", "quantity", 2);
    sale.assertNewEntry("last", "waitlisted");
    var beforePromotion = Instant.now().truncatedTo(ChronoUnit.MICROS);

    sale.addStock(2).expectStatus(200);

    assertThat(List.of("three", "one", "two", "last").stream().map(sale::getEntryState))
        .containsExactly("waitlisted", "won", "waitlisted", "won");
    var win = sale.awaitWinEvent("one");
    assertThat(win.time()).isAfter(beforePromotion);
    assertThat(win.data().paymentWindowSeconds()).isEqualTo(77);
    assertThat(win.data().shipTo().name()).isEqualTo("Ann Example");
  }

  @Test
  void waitlistSpanningTransactionsIsPromotedBeforeNewEntries() {
    var sale = TestSale.create(0, "waitlist", 3000);
    List.of(0, 700, 1400).forEach(from -> sale.enqueueUsers(from, 700));
    sale.assertNewEntry("last", "waitlisted");

    SeckillTestFixture.runWithWorkersStopped(() -> {
      sale.addStock(2101).expectStatus(200);
      assertThat(sale.getEntryState("last")).isEqualTo("waitlisted");
      sale.submitEntry(0, "newcomer").expectStatus(202);
    });

    sale.awaitState("newcomer", "waitlisted");
    assertThat(sale.getEntryState("last")).isEqualTo("won");
    sale.awaitBalancedAudit(0, 2101, 0);
  }

  @Test
  void stockIsReleasedOnceAndStaleEventsAreIgnored() {
    var sale = TestSale.create(2, "maxQuantity", 2);
    sale.assertNewEntry("ann", "won", "quantity", 2);

    var expired = sale.publishOrderEvent("ann", EXPIRED);
    events.publishAll(List.of(expired, expired));
    sale.awaitBalancedAudit(2, 0, 0);
    sale.assertNewEntry("bob", "won");
    sale.publishOrderEvent("bob", PAID);
    sale.publishOrderEvent("bob", AWAITING_PAYMENT);
    sale.publishOrderEvent("ann", PAID);
    events.publish(expired);
    events.awaitConsumed();

    assertThat(sale.getEntryState("ann")).isEqualTo("released");
    assertThat(sale.getEntry("ann").getString("orderId")).isEqualTo(expired.data().id().toString());
    assertThat(sale.getEntryState("bob")).isEqualTo("paid");
    sale.awaitBalancedAudit(1, 0, 1);
  }

  @Test
  void warehouseRejectionWritesOffStock() {
    var sale = TestSale.create(1, "waitlist", 1);
    sale.assertNewEntry("ann", "won");
    sale.assertNewEntry("bob", "waitlisted");
    sale.publishOrderEvent("ann", PAID);

    events.publish(sale.publishWarehouseRejection("ann"));

    sale.awaitState("ann", "released");
    sale.awaitBalancedAudit(0, 0, 0);
    assertThat(sale.getEntryState("bob")).isEqualTo("waitlisted");
    assertThat(sale.getSale().getLong("items.0.stock")).isZero();
  }
}
