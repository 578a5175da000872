package dev.doorbuster.seckill.allocation;

import static dev.doorbuster.seckill.SeckillTestFixture.SERVICE;
import static dev.doorbuster.seckill.SeckillTestFixture.runWithWorkersStopped;
import static dev.doorbuster.seckill.TestSale.ADDRESS;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.events.sale.SaleWon;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.seckill.TestSale;
import dev.doorbuster.seckill.entry.EntryCountRepository;
import dev.doorbuster.seckill.sale.SaleNameIndex;
import dev.doorbuster.testkit.TestEvents;
import dev.doorbuster.testkit.TestStores;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.persistence.EntityManagerFactory;
import java.time.Duration;
import java.time.Instant;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hibernate.SessionFactory;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class ReconciliationTest {
  private final WinReconciliationService wins = SERVICE.getBean(WinReconciliationService.class);

  @Test
  void winIsRepublishedOnlyWhileItsNextOrderEventIsOverdue() {
    var sale = TestSale.create(3, "requiresShipping", false);
    Stream.of("missing", "unpaid", "paid")
        .forEach(user -> sale.assertNewEntry(user, "won", "shipTo", ADDRESS));
    var original = sale.awaitWinEvent("missing").data();
    sale.publishOrderEvent("unpaid", OrderState.AWAITING_PAYMENT);
    sale.publishOrderEvent("paid", OrderState.PAID);
    TestEvents.get().awaitConsumed();
    var counter = SERVICE.getBean(MeterRegistry.class).counter("doorbuster.wins.republished");
    double initialCount = counter.count();

    wins.republishWins(sale.loadSnapshot(), Instant.now().minusSeconds(300));
    wins.republishWins(sale.loadSnapshot(), Instant.now().plusSeconds(1));
    wins.republishWins(sale.loadSnapshot(), Instant.now().plusSeconds(901));

    assertThat(counter.count() - initialCount).isEqualTo(3);
    waitUntil(() ->
        assertThat(
                TestEvents.get()
                    .findPublished(
                        EventType.SALE_WON,
                        SaleWon.class,
                        w -> w.saleId().equals(sale.id) && w.shipTo() == null))
            .extracting(event -> event.data().userId())
            .containsOnly("missing", "unpaid"));
    var repeat =
        TestEvents.get()
            .awaitEvent(
                EventType.SALE_WON,
                SaleWon.class,
                w -> w.orderId().equals(original.orderId()) && w.shipTo() == null);
    assertThat(repeat.getDataProvidedAt()).isEqualTo(original.shipToGivenAt());
    assertThat(repeat.data().requiresShipping()).isFalse();
  }

  @Test
  void jobCountsPaymentThatPreviousReleaseApplied() {
    var sale = TestSale.create(1);
    sale.assertNewEntry("ann", "won");
    SERVICE
        .getBean(JdbcTemplate.class)
        .update(
            "UPDATE entry SET state = 2, ordered = TRUE WHERE sale_id = ?",
            (Object) Uuids.toBytes(sale.loadSnapshot().id()));

    SERVICE.getBean(WinReconciliationJob.class).reconcileWins();

    assertThat(sale.getReport().getLong("revenue")).isEqualTo(1000);
    assertThat(SERVICE.getBean(EntryCountRepository.class).findSalesToReconcile())
        .doesNotContain(sale.id);
  }

  @Test
  void redisCallsOfOneRunDoNotGrowWithIdleSales() {
    IntStream.range(0, 60).forEach(_ -> TestSale.create(1));
    var job = SERVICE.getBean(SaleReconciliationJob.class);

    runWithWorkersStopped(() ->
        waitUntil(() -> {
          long initialCount = countScriptCalls();
          job.reconcileSales();
          assertThat(countScriptCalls() - initialCount).isBetween(1L, 30L);
        }));
  }

  @Test
  void anonymousReadsOfUnknownSalesAreRateLimitedQueries() {
    var statistics =
        SERVICE.getBean(EntityManagerFactory.class).unwrap(SessionFactory.class).getStatistics();
    var sale = TestSale.create(1);
    SERVICE.getBean(SaleNameIndex.class).refreshNames();

    runWithWorkersStopped(() -> {
      var startTime = Instant.now();
      statistics.clear();
      statistics.setStatisticsEnabled(true);
      IntStream.range(0, 200)
          .forEach(i -> SERVICE.anonymous().get("/v1/sales/unknown-" + i).expectStatus(404));
      statistics.setStatisticsEnabled(false);

      long refilledTokens = Duration.between(startTime, Instant.now()).toMillis() / 500 + 1;
      assertThat(statistics.getQueryExecutionCount()).isBetween(1L, 10 + refilledTokens);
      sale.getSale();
    });
  }

  private static long countScriptCalls() {
    String statistics = TestStores.runRedisCommands(redis -> redis.info("commandstats"));
    var calls = Pattern.compile("cmdstat_evalsha:calls=(\\d+)").matcher(statistics);
    return calls.find() ? Long.parseLong(calls.group(1)) : 0;
  }
}
