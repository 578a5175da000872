package dev.doorbuster.seckill.allocation;

import static dev.doorbuster.seckill.SeckillTestFixture.SERVICE;
import static dev.doorbuster.seckill.SeckillTestFixture.runWithWorkersStopped;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.seckill.TestSale;
import dev.doorbuster.seckill.admission.AdmissionCommand;
import dev.doorbuster.seckill.admission.RedisAdmissionQueue;
import dev.doorbuster.seckill.redis.EntryDetails;
import dev.doorbuster.seckill.redis.QueuedEntry;
import dev.doorbuster.seckill.redis.RedisSaleSynchronizer;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each test calls the allocation steps directly, in a worst-case interleaving. */
class AllocationRaceTest {

  private final RedisSaleSynchronizer synchronizer = SERVICE.getBean(RedisSaleSynchronizer.class);
  private final StockAllocationService allocationService =
      SERVICE.getBean(StockAllocationService.class);

  @Test
  void crashBeforeTrimDuplicatesNoEntryOrReservation() {
    var sale = TestSale.create(4);

    runWithWorkersStopped(() -> {
      enqueueUsers(sale, "a", "b");
      var snapshot = sale.loadSnapshot();
      allocationService.allocateBatch(snapshot, syncAndReadHead(snapshot), false);
      enqueueUsers(sale, "c");

      assertThat(syncAndReadHead(sale.loadSnapshot()))
          .extracting(QueuedEntry::userId)
          .containsExactly("c");
      enqueueUsers(sale, "d");
      sale.submitEntry(0, "e").expectStatus(409, "sold_out");
    });

    sale.awaitBalancedAudit(0, 4, 0);
    waitUntil(() -> assertThat(sale.getOrderIds()).hasSize(4));
  }

  @Test
  void allUnreservedStockCanBeWithdrawnBeforeTrim() {
    var sale = TestSale.create(5);

    runWithWorkersStopped(() -> {
      enqueueUsers(sale, "a", "b");
      var snapshot = sale.loadSnapshot();
      allocationService.allocateBatch(snapshot, syncAndReadHead(snapshot), false);
      enqueueUsers(sale, "c");

      sale.addStock(-2).expectStatus(200);
      sale.addStock(-1).expectStatus(409, "not_available");
    });

    sale.awaitBalancedAudit(0, 3, 0);
  }

  @Test
  void overlappingBatchesArePersistedOnceAndKeepLaterEntries() {
    var sale = TestSale.create(9);

    runWithWorkersStopped(() -> {
      var snapshot = sale.loadSnapshot();
      enqueueUsers(sale, "a", "b");
      var first = syncAndReadHead(snapshot);
      enqueueUsers(sale, "c");
      var second = syncAndReadHead(snapshot);
      allocationService.allocateBatch(snapshot, first, false);
      var afterFirst = sale.loadSnapshot();
      allocationService.allocateBatch(snapshot, second, false);
      enqueueUsers(sale, "d");

      assertThat(syncAndReadHead(afterFirst))
          .extracting(QueuedEntry::userId)
          .containsExactly("c", "d");
      assertThat(syncAndReadHead(afterFirst))
          .extracting(QueuedEntry::userId)
          .containsExactly("c", "d");
    });

    sale.awaitBalancedAudit(5, 4, 0);
  }

  @Test
  void staleSyncDoesNotOverwriteNewerStock() {
    var sale = TestSale.create(1);
    var beforeTheWin = sale.loadSnapshot();
    sale.assertNewEntry("ann", "won");
    sale.awaitBalancedAudit(0, 1, 0);
    var soldOut = sale.loadSnapshot();

    runWithWorkersStopped(() -> {
      syncAndReadHead(beforeTheWin);
      sale.submitEntry(0, "bob").expectStatus(409, "sold_out");
      sale.addStock(1).expectStatus(200);
      syncAndReadHead(soldOut);
      enqueueUsers(sale, "bob");
    });

    sale.awaitBalancedAudit(0, 2, 0);
  }

  @Test
  void reconciliationSyncsStockChangeThatRedisMissed() {
    var sale = TestSale.create(1);
    sale.assertNewEntry("ann", "won");

    runWithWorkersStopped(() -> {
      // Simulates a crash after the commit, before the Redis sync and scheduleSale.
      SERVICE
          .getBean(SaleLockService.class)
          .updateSale(sale.id, locked -> locked.addStock(0, 1, 0));
      sale.submitEntry(0, "bob").expectStatus(409, "sold_out");
      assertThat(sale.getAudit().getField("balanced").asBoolean()).isFalse();
    });

    waitUntil(() -> assertThat(sale.getSale().getLong("available")).isOne());
    sale.publishOrderEvent("ann", OrderState.EXPIRED);
    waitUntil(() -> assertThat(sale.getSale().getLong("available")).isEqualTo(2));
  }

  @Test
  void unpersistableEntryIsDroppedAndReleasesItsReservation() {
    var sale = TestSale.create(4, "waitlist", 2);

    runWithWorkersStopped(() -> {
      var snapshot = sale.loadSnapshot();
      SERVICE
          .getBean(RedisAdmissionQueue.class)
          .enqueueAll(
              snapshot,
              List.of(
                  new AdmissionCommand(snapshot, "a", 1, 0, 1, EntryDetails.NONE),
                  new AdmissionCommand(
                      snapshot, "bad-address", 1, 0, 1, EntryDetails.ofAddress("{}")),
                  new AdmissionCommand(snapshot, "b", 1, 0, 1, EntryDetails.NONE),
                  new AdmissionCommand(snapshot, "c", 1, 0, 1, EntryDetails.NONE),
                  new AdmissionCommand(snapshot, "too-long".repeat(20), 1, 0, 1, EntryDetails.NONE),
                  new AdmissionCommand(snapshot, "d", 1, 0, 1, EntryDetails.NONE)));
    });
    sale.awaitBalancedAudit(0, 4, 0);

    sale.assertNewEntry("bad-address", "waitlisted");
    assertThat(Stream.of("a", "b", "c", "d").map(sale::getEntryState)).containsOnly("won");
  }

  private List<QueuedEntry> syncAndReadHead(SaleSnapshot snapshot) {
    return synchronizer.syncSale(snapshot, Instant.now(), 100).head();
  }

  private static void enqueueUsers(TestSale sale, String... users) {
    Stream.of(users).forEach(user -> sale.submitEntry(0, user).expectStatus(202));
  }
}
