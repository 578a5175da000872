package dev.doorbuster.order;

import static dev.doorbuster.order.OrderTestFixture.API;
import static dev.doorbuster.order.OrderTestFixture.getOrderPath;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.doorbuster.testkit.TestResponse;
import dev.doorbuster.testkit.TestStores;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Compares the rows that totals and a history read at five thousand and five million orders. */
@Tag("scale")
class OrderTotalsScaleTest {

  private static final Instant ORIGIN = Instant.parse("2025-01-01T00:00:00Z");
  private static final int MILLIS_BETWEEN_ORDERS = 100;
  private static final int CHUNK_SIZE = 5000;
  private static final int UNCOUNTED_ROW_COUNT = 100_000;

  private static final String ORDER_ID =
      "UNHEX(CONCAT(LPAD(HEX(millis), 12, '0'), '70008000000000000000'))";

  /** Has no socket timeout, unlike the service's connections. */
  private SingleConnectionDataSource dataSource;

  private JdbcTemplate jdbc;
  private final SoftAssertions softly = new SoftAssertions();

  @BeforeEach
  void connectToEmptyTables() {
    assumeTrue(!TestStores.getKind().equals("embedded"), "It reads MySQL's counters");
    API.get("/v1/orders/totals").expectStatus(200);
    var login = TestStores.get().getCredentials("order");
    dataSource =
        new SingleConnectionDataSource(login.url(), login.username(), login.password(), true);
    jdbc = new JdbcTemplate(dataSource);
    truncateTables();
    jdbc.execute("CREATE TEMPORARY TABLE chunk_index (n INT PRIMARY KEY)");
    jdbc.execute(
        "INSERT INTO chunk_index VALUES "
            + IntStream.range(0, CHUNK_SIZE)
                .mapToObj("(%d)"::formatted)
                .collect(Collectors.joining(",")));
  }

  @AfterEach
  void removeOrders() {
    if (jdbc != null) {
      truncateTables();
      dataSource.destroy();
    }
  }

  @Test
  void rowsReadDoNotGrowWithOrderCount() {
    insertOrders(0, 5000, false);
    awaitCounted();
    assertReadsAreBounded(5000);

    int countedEnd = 5_000_000 - UNCOUNTED_ROW_COUNT;
    insertOrders(5000, countedEnd, true);
    rebuildBuckets();
    insertOrders(countedEnd, 5_000_000, false);
    awaitCounted();
    assertReadsAreBounded(5_000_000);
    softly.assertAll();
  }

  private void assertReadsAreBounded(int orderCount) {
    var since = ORIGIN.plusMillis(777L * MILLIS_BETWEEN_ORDERS);
    var until = ORIGIN.plusMillis((orderCount - 333L) * MILLIS_BETWEEN_ORDERS);
    var range = "since=" + since + "&until=" + until;
    var all = getWithBoundedReads("/v1/orders/totals");
    assertThat(all.getLong("counts.delivered")).isEqualTo(orderCount);
    assertThat(all.getLong("amounts.0.received")).isEqualTo(9L * orderCount);
    for (var query : List.of(range, range + "&saleId=big")) {
      assertThat(getWithBoundedReads("/v1/orders/totals?" + query).getLong("total"))
          .isEqualTo(orderCount - 777 - 333);
    }
    var id = getWithBoundedReads("/v1/orders?since=" + until).getString("items.0.id");
    assertThat(getWithBoundedReads(getOrderPath(id) + "/history").getItems()).hasSize(2);
  }

  private TestResponse getWithBoundedReads(String path) {
    long before = OrderScaleTest.getRowsReadCount(jdbc);
    var response = API.get(path).expectStatus(200);
    long rowCount = OrderScaleTest.getRowsReadCount(jdbc) - before;
    System.out.printf("%8d rows read  %s%n", rowCount, path);
    softly.assertThat(rowCount).as(path).isLessThan(5000);
    return response;
  }

  /** The service would need minutes to count five million rows, so most are inserted as counted. */
  private void insertOrders(int from, int to, boolean counted) {
    for (long first = from; first < to; first += CHUNK_SIZE) {
      var source =
          " FROM (SELECT %d + n * %d AS millis FROM chunk_index) chunk"
              .formatted(
                  ORIGIN.toEpochMilli() + first * MILLIS_BETWEEN_ORDERS, MILLIS_BETWEEN_ORDERS);
      jdbc.execute(
          """
          INSERT INTO orders (id, revision, user_id, state, items, charges, total, currency, sale_id,
            created_at, pay_by, kept, needs_address, counted_state, counted_kept, uncounted_since)
          SELECT %s, 1, 'u', 'DELIVERED', '[{"sku":"a","quantity":1,"unitPrice":9}]', '[]', 9, 'EUR',
            'big', '2025-01-01', '2025-01-01', 9, FALSE, %s %s
          """
              .formatted(ORDER_ID, counted ? "'DELIVERED', 9, NULL" : "NULL, NULL, NOW()", source));
      jdbc.execute(
          "INSERT INTO order_history (order_id, id, type, happened_at) SELECT %1$s, %1$s, 'order.delivered', '2025-01-02' %2$s"
              .formatted(ORDER_ID, source));
      if (counted) {
        jdbc.execute(
            """
            INSERT INTO orders_rollup
            SELECT 'big', 10, millis >> 10, 'DELIVERED', 'EUR', COUNT(*), 9 * COUNT(*), 0, 0, 0, 0 %s
            GROUP BY millis >> 10 ON DUPLICATE KEY UPDATE
              row_count = row_count + VALUES(row_count), kept = kept + VALUES(kept)
            """
                .formatted(source));
      }
    }
  }

  /** Derives the sale's coarser buckets, and then the global ones, from the sale's finest. */
  private void rebuildBuckets() {
    jdbc.execute("DELETE FROM orders_rollup WHERE scope_id = '' OR bucket_shift > 10");
    for (int shift = 16; shift <= 34; shift += 6) {
      jdbc.execute(
          """
          INSERT INTO orders_rollup
          SELECT 'big', %d, bucket >> 6, 'DELIVERED', 'EUR', SUM(row_count), SUM(kept), 0, 0, 0, 0
          FROM orders_rollup WHERE bucket_shift = %d GROUP BY bucket >> 6
          """
              .formatted(shift, shift - 6));
    }
    jdbc.execute(
        """
        INSERT INTO orders_rollup
        SELECT '', bucket_shift, bucket, state, currency, row_count, kept, 0, 0, 0, 0 FROM orders_rollup
        """);
  }

  private void awaitCounted() {
    long startNanos = System.nanoTime();
    waitUntil(
        () -> jdbc.queryForList("SELECT 1 FROM orders WHERE uncounted_since IS NOT NULL LIMIT 1"),
        List::isEmpty);
    System.out.printf("%8d ms  counting%n", (System.nanoTime() - startNanos) / 1_000_000);
  }

  private void truncateTables() {
    Stream.of("orders", "order_history", "orders_rollup")
        .forEach(table -> jdbc.execute("TRUNCATE TABLE " + table));
  }
}
