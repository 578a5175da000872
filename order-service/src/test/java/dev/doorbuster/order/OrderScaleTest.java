package dev.doorbuster.order;

import static dev.doorbuster.order.OrderTestFixture.API;
import static dev.doorbuster.order.OrderTestFixture.HOME_ADDRESS;
import static dev.doorbuster.order.OrderTestFixture.SERVICE;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.doorbuster.events.common.LineItem;
import dev.doorbuster.order.domain.LedgerEntry;
import dev.doorbuster.order.domain.LedgerReferenceDeduplicator;
import dev.doorbuster.order.domain.Order;
import dev.doorbuster.order.domain.OrderService;
import dev.doorbuster.order.domain.OrderTerms;
import dev.doorbuster.order.history.OrderHistoryRepository;
import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestStores;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Checks list queries on a million orders by the number of rows read. Durations are only printed.
 */
@Tag("scale")
class OrderScaleTest {
  private static final int ORDER_COUNT = 1_000_000;
  private static final int DUE_COUNT = 100_000;
  private static final int CHUNK_SIZE = 1000;

  private static JdbcTemplate jdbc;
  private static final List<UUID> lastIdOfChunks = new ArrayList<>();

  /**
   * Of the orders, 10% are unpaid, 0.1% have a refund due, 0.1% lack an address, and 50% share a
   * sale.
   */
  @BeforeAll
  static void insertOrders() {
    assumeTrue(!TestStores.getKind().equals("embedded"), "It reads MySQL's counters");
    jdbc = SERVICE.getBean(JdbcTemplate.class);
    // Another holder of the lease suspends the reconciliation, whose reads would be counted.
    suspendReconciliation();
    long start = System.nanoTime();
    for (int from = 0; from < ORDER_COUNT; from += CHUNK_SIZE) {
      int first = from;
      var orderService = SERVICE.getBean(OrderService.class);
      var orders = createChunk(first);
      var ids = orders.stream().map(Order::getId).toList();
      new TransactionTemplate(SERVICE.getBean(PlatformTransactionManager.class))
          .executeWithoutResult(_ -> orderService.insertAll(orders));
      var payment = new LedgerEntry(LedgerEntry.Kind.PAYMENT, "twice-" + first, 2500, null);
      var deduplicator =
          new LedgerReferenceDeduplicator(
              SERVICE.getBean(OrderHistoryRepository.class), List.of(payment.reference()));
      orderService.updateEach(
          List.of(ids.get(2)), order -> deduplicator.applyOnce(order, payment, Instant.now()));
      orderService.updateEach(List.of(ids.get(4)), order -> order.cancel(Instant.now()));
      lastIdOfChunks.add(ids.getLast());
    }
    printElapsed("placing a million", start);
    OrderTestFixture.awaitRelay();
    Polling.await()
        .atMost(Duration.ofMinutes(3))
        .until(() ->
            jdbc.queryForList("SELECT 1 FROM orders WHERE uncounted_since IS NOT NULL LIMIT 1")
                .isEmpty());
    jdbc.execute("ANALYZE TABLE orders");
  }

  private static void suspendReconciliation() {
    waitUntil(
        () ->
            jdbc.update(
                "UPDATE lease SET holder = ?, held_until = '2999-01-01' WHERE name = 'shipment-reconciliation'",
                (Object) new byte[16]),
        rowCount -> rowCount == 1);
  }

  private static List<Order> createChunk(int first) {
    var orders = new ArrayList<Order>();
    for (int n = first; n < first + CHUNK_SIZE; n++) {
      var items = List.of(new LineItem("kettle", 1, n % 10 == 0 ? 2500L : 0L, "Kettle"));
      var sale = n % 2 == 0 ? "big" : n % 1000 == 5 ? "small" : null;
      long total = OrderTerms.calculateTotal(items, List.of());
      var terms =
          new OrderTerms(
              "u" + n % 200_000, items, List.of(), total, "EUR", "A-" + n, sale, true, false);
      var address = n % 1000 == 1 ? null : HOME_ADDRESS;
      var order =
          new Order(Uuids.generate(), "N" + n, terms, address, Instant.now(), Duration.ofDays(1));
      order.markPaidIfFree();
      orders.add(order);
    }
    return orders;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "userId=u7",
        "reference=A-999999",
        "saleId=big",
        "saleId=small",
        "state=paid",
        "state=cancelling",
        "state=returned",
        "refundDue=true",
        "needsAddress=true",
        "userId=u7&state=paid",
        "saleId=small&state=paid",
        "saleId=big&state=paid",
        "saleId=big&state=cancelling",
        "saleId=big&refundDue=true",
        "state=paid&needsAddress=true"
      })
  void pageReadsBoundedRowCount(String filter) {
    var middle = "&after=" + lastIdOfChunks.get(lastIdOfChunks.size() / 2);
    for (var position : List.of("", middle, "&order=newest", "&order=newest" + middle)) {
      var path = "/v1/orders?" + filter + position;
      API.get(path).expectStatus(200);
      long before = getRowsReadCount(jdbc);
      long start = System.nanoTime();
      API.get(path).expectStatus(200);
      long read = getRowsReadCount(jdbc) - before;
      printElapsed(path + ", " + read + " rows read", start);
      assertThat(read).as(path).isLessThan(5000);
    }
  }

  @Test
  void totalsAreExact() {
    for (var since : List.of("", "?since=2020-01-01T00:00:00Z")) {
      for (int i = 0; i < 3; i++) {
        long start = System.nanoTime();
        var totals = API.get("/v1/orders/totals" + since).expectStatus(200);
        printElapsed("totals" + since, start);
        assertThat(totals.getLong("total")).isEqualTo(ORDER_COUNT);
        assertThat(totals.getLong("refundDue")).isEqualTo(ORDER_COUNT / 1000);
        assertThat(totals.getLong("needsAddress")).isEqualTo(ORDER_COUNT / 1000);
      }
    }
  }

  @Test
  void csvExportStreamsAllOrdersInBoundedHeap() throws IOException {
    long start = System.nanoTime();
    var body = API.accept("text/csv").getStream("/v1/orders").body();
    try (var csv = new BufferedReader(new InputStreamReader(body, StandardCharsets.UTF_8))) {
      assertThat(csv.lines().count()).isEqualTo(ORDER_COUNT + 1);
    }
    printElapsed("the export", start);
  }

  @Test
  void hundredThousandOrdersWithSameDeadlineExpire() {
    var due = JdbcSupport.toDateTime(Instant.now().plusSeconds(15));
    var from = new UUID(0, 0);
    for (int chunk = 9; chunk < lastIdOfChunks.size(); chunk += 10) {
      jdbc.update(
          """
          UPDATE orders SET pay_by = ?, waiting_until = ?
          WHERE state = 'AWAITING_PAYMENT' AND id > ? AND id <= ?\
          """,
          due,
          due,
          Uuids.toBytes(from),
          Uuids.toBytes(lastIdOfChunks.get(chunk)));
      from = lastIdOfChunks.get(chunk);
    }
    var longWait =
        Polling.await().atMost(Duration.ofMinutes(3)).pollInterval(Duration.ofMillis(250));
    longWait.until(() -> API.get("/v1/orders?limit=1&state=awaiting_payment").getItems().isEmpty());

    var dueAt = due.toInstant(ZoneOffset.UTC).plus(OrderTestFixture.PAYMENT_GRACE);
    System.out.printf("%8d ms  expiry%n", Duration.between(dueAt, Instant.now()).toMillis());
    assertThat(API.get("/v1/orders/totals").getLong("counts.expired")).isEqualTo(DUE_COUNT);
  }

  /** Returns the rows that the server has read plus the index entries that it has filtered. */
  static long getRowsReadCount(JdbcTemplate jdbc) {
    return jdbc
        .query(
            "SHOW GLOBAL STATUS WHERE Variable_name LIKE 'Handler_read%' OR Variable_name = 'Handler_icp_attempts'",
            (row, _) -> row.getLong(2))
        .stream()
        .mapToLong(Long::longValue)
        .sum();
  }

  private static void printElapsed(String label, long startNanos) {
    System.out.printf("%8d ms  %s%n", (System.nanoTime() - startNanos) / 1_000_000, label);
  }
}
