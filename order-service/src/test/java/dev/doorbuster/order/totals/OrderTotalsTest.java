package dev.doorbuster.order.totals;

import static dev.doorbuster.order.OrderTestFixture.API;
import static dev.doorbuster.order.OrderTestFixture.SERVICE;
import static dev.doorbuster.order.OrderTestFixture.awaitState;
import static dev.doorbuster.order.OrderTestFixture.createItems;
import static dev.doorbuster.order.OrderTestFixture.placeOrder;
import static dev.doorbuster.order.OrderTestFixture.placePaidOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.testkit.ConcurrentRunner;
import io.micrometer.core.instrument.MeterRegistry;
import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class OrderTotalsTest {

  @Test
  void amountsAreExactBeyondRangeOfLong() {
    var items = createItems(1, Validation.MAX_AMOUNT);
    ConcurrentRunner.run(
        25,
        _ ->
            Stream.generate(() -> placePaidOrder("currency", "ISK", "items", items))
                .limit(44)
                .toList());

    var amounts = API.get("/v1/orders/totals").expectStatus(200).getField("amounts");

    assertThat(
            amounts
                .valueStream()
                .filter(sums -> sums.get("currency").asString().equals("ISK"))
                .map(sums -> sums.get("received").bigIntegerValue()))
        .containsExactly(
            BigInteger.valueOf(Validation.MAX_AMOUNT).multiply(BigInteger.valueOf(1100)));
  }

  @Test
  void unknownSaleHasNoOrdersAndInvalidFilterIsRejected() {
    placePaidOrder();

    var totals = API.get("/v1/orders/totals?saleId=nosuch").expectStatus(200);

    assertThat(totals.getLong("total")).isZero();
    assertThat(totals.getLong("needsAddress")).isZero();
    assertThat(totals.getField("amounts")).isEmpty();
    API.get("/v1/orders/totals?saleId=+").expectStatus(400);
    for (var path : List.of("/v1/orders", "/v1/orders/totals")) {
      var response = API.get(path + "?since=2030-01-02T00:00:00Z&until=2030-01-01T00:00:00Z");
      assertThat(response.expectStatus(400).getString("detail")).startsWith("until");
    }
  }

  @Test
  void overdueGaugeCountsOrderUntilItExpires() {
    var id = placeOrder();
    var jdbc = SERVICE.getBean(JdbcTemplate.class);
    var key = Uuids.toBytes(UUID.fromString(id));
    var past = JdbcSupport.toDateTime(Instant.now().minusSeconds(60));

    // The job selects the order by waiting_until, but cannot expire it before pay_by.
    jdbc.update("UPDATE orders SET waiting_until = ? WHERE id = ?", past, key);
    assertThat(readOverdueGauge()).isEqualTo(1);

    jdbc.update("UPDATE orders SET pay_by = ? WHERE id = ?", past, key);
    awaitState(id, "expired");
    assertThat(readOverdueGauge()).isZero();
  }

  private static double readOverdueGauge() {
    SERVICE.getBean(OrderMetricsJob.class).refreshGauges();
    return SERVICE.getBean(MeterRegistry.class).get("doorbuster.orders.overdue").gauge().value();
  }
}
