package dev.doorbuster.order.totals;

import static dev.doorbuster.order.OrderTestFixture.API;
import static dev.doorbuster.order.OrderTestFixture.SERVICE;
import static dev.doorbuster.order.OrderTestFixture.listOrderIds;
import static dev.doorbuster.order.OrderTestFixture.randomId;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.platform.rollup.RollupRepository;
import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.TestJson;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * Compares totals and lists with a reference model. The rows are written with the columns of
 * release 0.1.0 only, as its replicas do during a rolling upgrade.
 */
class OrderTotalsPropertyTest {

  private record Row(
      UUID id,
      long millis,
      String saleId,
      String currency,
      OrderState state,
      long kept,
      long refundDue,
      long refunded) {}

  private final JdbcTemplate jdbc = SERVICE.getBean(JdbcTemplate.class);
  private final List<String> saleIds = List.of(randomId(), randomId());
  private final List<Row> rows = new ArrayList<>();
  private Random random;
  private long originMillis;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void totalsMatchReferenceModelBeforeAndAfterCounting(int seed) {
    random = new Random(seed);
    // Each seed has its own period, before the orders of all other tests.
    originMillis = (long) seed << 38;
    for (int step = 0; step < 25; step++) {
      for (int i = 0; i < 4; i++) {
        insertRow();
        updateRow(random.nextInt(rows.size()));
      }
      if (random.nextBoolean()) {
        ConcurrentRunner.run(
            2, _ -> SERVICE.getBean(RollupRepository.class).countBatch(OrderTotalsService.ROLLUP));
      }
      assertRandomQueryMatchesModel();
    }
    waitUntil(
        () -> jdbc.queryForObject("SELECT COUNT(uncounted_since) FROM orders", Long.class),
        uncountedRowCount -> uncountedRowCount == 0);
    for (int i = 0; i < 15; i++) {
      assertRandomQueryMatchesModel();
    }
  }

  private void assertRandomQueryMatchesModel() {
    long first = pickBound();
    long second = pickBound();
    long since = Math.min(first, second);
    long until = Math.max(first, second);
    var saleId = pickSaleId();
    var query =
        "since=%s&until=%s%s"
            .formatted(
                Instant.ofEpochMilli(since),
                Instant.ofEpochMilli(until),
                saleId == null ? "" : "&saleId=" + saleId);
    var ofSale = rows.stream().filter(row -> saleId == null || saleId.equals(row.saleId)).toList();
    var expected =
        ofSale.stream().filter(row -> row.millis >= since && row.millis < until).toList();

    var totals = API.get("/v1/orders/totals?" + query).expectStatus(200);

    assertThat(totals.getLong("total")).as(query).isEqualTo(expected.size());
    for (var state : OrderState.values()) {
      assertThat(totals.getLong("counts." + state.name().toLowerCase(Locale.ROOT)))
          .as(query)
          .isEqualTo(expected.stream().filter(row -> row.state == state).count());
    }
    var currencies = expected.stream().map(Row::currency).distinct().sorted();
    assertThat(totals.getField("amounts").toString())
        .as(query)
        .isEqualTo(
            TestJson.write(currencies.map(currency -> sumAmounts(expected, currency)).toList()));
    if (saleId != null) {
      assertThat(totals.getLong("refundDue"))
          .isEqualTo(ofSale.stream().filter(row -> row.refundDue > 0).count());
    }
    assertThat(listOrderIds(query))
        .containsExactlyInAnyOrderElementsOf(
            expected.stream().map(row -> row.id.toString()).toList());
  }

  private static OrderTotalsResponse.CurrencyAmounts sumAmounts(List<Row> rows, String currency) {
    Function<ToLongFunction<Row>, BigInteger> sum =
        amount ->
            BigInteger.valueOf(
                rows.stream().filter(row -> row.currency.equals(currency)).mapToLong(amount).sum());
    return new OrderTotalsResponse.CurrencyAmounts(
        currency,
        sum.apply(row -> row.kept + row.refundDue + row.refunded),
        sum.apply(Row::kept),
        sum.apply(Row::refundDue),
        sum.apply(Row::refunded));
  }

  private void insertRow() {
    long millis = pickMillis();
    var id = new UUID((millis << 16) | 0x7000, random.nextLong());
    var currency = random.nextBoolean() ? "EUR" : "JPY";
    var row = new Row(id, millis, pickSaleId(), currency, OrderState.EXPIRED, 0, 0, 0);
    rows.add(row);
    jdbc.update(
        """
        INSERT INTO orders (id, revision, user_id, state, items, charges, total, currency, sale_id,
          created_at, pay_by, kept, needs_address)
        VALUES (?, 1, 'totals', 'EXPIRED', '[{"sku":"mug","quantity":1,"unitPrice":9}]', '[]', 9, ?, ?,
          '2001-01-01 00:00:00', '2001-01-01 00:00:00', 0, FALSE)
        """,
        Uuids.toBytes(id),
        currency,
        row.saleId);
  }

  private void updateRow(int index) {
    var old = rows.get(index);
    var state = List.of(OrderState.values()).get(random.nextInt(OrderState.values().length));
    var row =
        new Row(
            old.id,
            old.millis,
            old.saleId,
            old.currency,
            state,
            random.nextLong(1L << 52),
            random.nextInt(3),
            random.nextInt(100));
    rows.set(index, row);
    jdbc.update(
        "UPDATE orders SET state = ?, kept = ?, refund_due = ?, refunded = ?, owes_refund = ? WHERE id = ?",
        state.name(),
        row.kept,
        row.refundDue,
        row.refunded,
        row.refundDue > 0,
        Uuids.toBytes(row.id));
  }

  /** Returns a time within 2 years of the origin, at a distance of any order of magnitude. */
  private long pickMillis() {
    long distance = random.nextLong(1L << (1 + random.nextInt(36)));
    return originMillis + (random.nextBoolean() ? distance : -distance);
  }

  private long pickBound() {
    return random.nextBoolean()
        ? pickMillis()
        : rows.get(random.nextInt(rows.size())).millis + random.nextInt(2);
  }

  private String pickSaleId() {
    return random.nextBoolean() ? null : saleIds.get(random.nextInt(saleIds.size()));
  }
}
