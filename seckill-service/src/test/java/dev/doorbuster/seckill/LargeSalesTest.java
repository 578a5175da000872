package dev.doorbuster.seckill;

import static dev.doorbuster.seckill.SeckillTestFixture.SERVICE;
import static dev.doorbuster.testkit.Polling.await;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.events.sale.SaleWon;
import dev.doorbuster.seckill.draw.DrawVerifier;
import dev.doorbuster.seckill.sale.DrawState;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import dev.doorbuster.testkit.TestEvents;
import dev.doorbuster.testkit.TestStores;
import io.lettuce.core.api.sync.RedisCommands;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** The heap limit checks memory use. Durations depend on the machine, so they are only printed. */
@Tag("scale")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class LargeSalesTest {

  /** Runs first, because it loads every published event into the test's heap. */
  @Test
  @Order(1)
  void tenThousandLongPollsShareFewDatabaseConnections() throws Exception {
    int buyerCount = 10_000;
    var sale = TestSale.create(buyerCount);
    admitAndAwaitEntries(sale, buyerCount);
    var events = TestEvents.get();
    var wins =
        waitUntil(
            () ->
                events.findPublished(
                    EventType.SALE_WON, SaleWon.class, w -> w.saleId().equals(sale.id)),
            all -> all.size() >= buyerCount);
    var longPollGauge =
        SERVICE.getBean(MeterRegistry.class).get("doorbuster.entries.waiting.calls").gauge();
    var clientProcess =
        LongPollClientProcess.start(SERVICE.url() + sale.path, SERVICE.keys().shop(), buyerCount);
    try {
      waitUntil(() -> assertThat(longPollGauge.value()).isEqualTo(buyerCount));
      assertThat(
              SERVICE.getBean(HikariDataSource.class).getHikariPoolMXBean().getActiveConnections())
          .isLessThan(5);
      var memory = ManagementFactory.getMemoryMXBean();
      memory.gc();
      System.out.println(
          "SCALE heap in use: " + (memory.getHeapMemoryUsage().getUsed() >> 20) + " MB");

      events.publishAll(
          wins.stream()
              .map(win ->
                  TestSale.createOrderSnapshot(win.data(), OrderState.AWAITING_PAYMENT, false))
              .map(order -> TestEvents.createEvent(EventType.ORDER_CREATED, order))
              .toList());

      assertThat(clientProcess.inputReader().readLine())
          .isEqualTo(buyerCount + " responses contain an orderId");
    } finally {
      clientProcess.destroy();
    }
  }

  @Test
  @Order(2)
  void millionEntriesAreListedExportedAuditedAndRestored() throws Exception {
    int entryCount = 1_000_000;
    var sale = TestSale.create(entryCount - 1, "waitlist", 1);
    var entriesPath = sale.path + "/entries";
    runAndPrintDuration("store", () -> admitAndAwaitEntries(sale, entryCount));

    var audit = runAndPrintDuration("audit", sale::getAudit);
    assertThat(audit.getLong("held")).isEqualTo(entryCount - 1);
    assertThat(audit.getField("balanced").asBoolean()).isTrue();
    assertThat(
            runAndPrintDuration(
                    "late page", () -> SERVICE.shop().get(entriesPath + "?after=900000"))
                .getItems())
        .hasSize(100);
    assertThat(
            runAndPrintDuration("newest", () -> SERVICE.shop().get(entriesPath + "?order=newest"))
                .getItems())
        .hasSize(100);
    assertThat(
            runAndPrintDuration(
                    "rare state", () -> SERVICE.shop().get(entriesPath + "?state=waitlisted"))
                .getItems())
        .hasSize(1);
    assertThat(runAndPrintDuration("one entry", () -> sale.getEntryState("u777777")))
        .isEqualTo("won");
    assertThat(runAndPrintDuration("export", () -> countCsvLines(entriesPath)))
        .isEqualTo(entryCount + 1);

    TestStores.runRedisCommands(RedisCommands::flushall);
    runAndPrintDuration(
            "restore",
            () ->
                waitUntil(() -> sale.submitEntry("late"), response -> response.getStatus() != 503))
        .expectStatus(409, "sold_out");
    sale.submitEntry("u5").expectStatus(200);
  }

  @Test
  @Order(3)
  void millionEntriesAreDrawnAndVerified() throws Exception {
    int entryCount = 1_000_000;
    var sale =
        TestSale.create(
            1000, "waitlist", 1000, "draw", Map.of("closesAt", TestSale.DISTANT_FUTURE));
    runAndPrintDuration("store in a draw", () -> admitAndAwaitEntries(sale, entryCount));

    sale.endEntryPeriod();
    runAndPrintDuration(
        "draw and allocate", () -> awaitPhaseReached(sale, DrawState.Phase.NOTIFYING));
    runAndPrintDuration("publish losses", () -> awaitPhaseReached(sale, DrawState.Phase.FINISHED));

    var report = runAndPrintDuration("report", sale::getReport);
    assertThat(
            Stream.of("won", "waitlisted", "lost")
                .map(state -> report.getLong("items.0.entries." + state)))
        .containsExactly(1000L, 1000L, 998_000L);
    var verifier = new DrawVerifier(SERVICE.url() + sale.path);
    var draw = runAndPrintDuration("verify", () -> verifier.verifyDraw(null));
    assertThat(draw.entryCount()).isEqualTo(entryCount);
    assertThat(SERVICE.shop().getAllItems(sale.path + "/entries?state=won&limit=1000"))
        .map(entry -> entry.get("ticket").asString())
        .containsExactlyInAnyOrderElementsOf(draw.winners());
  }

  private static SaleSnapshot awaitPhaseReached(TestSale sale, DrawState.Phase phase) {
    return await()
        .atMost(Duration.ofMinutes(5))
        .pollInterval(Duration.ofMillis(250))
        .until(sale::loadSnapshot, snapshot -> !snapshot.isDrawBefore(phase));
  }

  private static int admitAndAwaitEntries(TestSale sale, int entryCount) {
    for (int from = 0; from < entryCount; from += 1000) {
      sale.enqueueUsers(from, 1000);
      int admitted = from;
      await().until(() -> admitted - sale.loadSnapshot().entryCount() < 200_000);
    }
    await()
        .atMost(Duration.ofMinutes(5))
        .until(() -> sale.loadSnapshot().entryCount() == entryCount);
    return entryCount;
  }

  private static long countCsvLines(String path) throws IOException {
    var csv =
        SERVICE.shop().accept("text/csv").timeout(Duration.ofMinutes(3)).getStream(path).body();
    try (var reader = new BufferedReader(new InputStreamReader(csv, UTF_8))) {
      return reader.lines().count();
    }
  }

  private static <T> T runAndPrintDuration(String label, Callable<T> operation) throws Exception {
    long startNanos = System.nanoTime();
    var result = operation.call();
    System.out.println(
        "SCALE " + label + ": " + (System.nanoTime() - startNanos) / 1_000_000 + " ms");
    return result;
  }
}
