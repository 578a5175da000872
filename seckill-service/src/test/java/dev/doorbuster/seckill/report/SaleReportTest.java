package dev.doorbuster.seckill.report;

import static dev.doorbuster.seckill.SeckillTestFixture.SERVICE;
import static dev.doorbuster.seckill.TestSale.createItem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.seckill.TestSale;
import dev.doorbuster.testkit.ConcurrentRunner;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class SaleReportTest {
  private final JdbcTemplate jdbc = SERVICE.getBean(JdbcTemplate.class);

  @Test
  void reportHasRevenueDemandAndFirstSellOutTime() {
    var sale =
        TestSale.create(
            0,
            "items",
            List.of(createItem("a", 2), createItem("b", 1)),
            "maxQuantity",
            2,
            "charges",
            List.of(Map.of("type", "shipping", "amount", 490)));
    sale.assertNewEntry("ann", "won", "sku", "a", "quantity", 2);
    sale.submitEntry("bob", "sku", "a").expectStatus(409, "sold_out");
    assertThat(sale.getReport().getField("soldOutAt").isNull()).isTrue();
    sale.assertNewEntry("bob", "won", "sku", "b");
    var soldOutAt = sale.getReport().getString("soldOutAt");
    sale.publishOrderEvent("ann", OrderState.PAID);
    sale.publishOrderEvent("bob", OrderState.EXPIRED);
    sale.awaitBalancedAudit(1, 0, 2);
    sale.assertNewEntry("cy", "won", "sku", "b");

    var report = sale.getReport();

    assertThat(report.getString("soldOutAt")).isEqualTo(soldOutAt);
    assertThat(
            Stream.of(
                    "revenue",
                    "items.0.sold",
                    "items.0.entries.paid",
                    "items.0.soldOutResponses",
                    "items.1.entries.released",
                    "items.1.wonWithoutOrder")
                .map(report::getLong))
        .containsExactly(2490L, 2L, 1L, 1L, 1L, 1L);
    assertThat(
            report.getField("timeline").valueStream().mapToLong(p -> p.get("wins").asLong()).sum())
        .isEqualTo(3);
    assertThat(sale.listUserIds("sku=b")).containsExactly("bob", "cy");
    assertThat(sale.listUserIds("sku=none")).isEmpty();
  }

  @Test
  void reportAndAuditWithoutRecountDoNotReadEntries() {
    var sale = TestSale.create(2);
    sale.assertNewEntry("ann", "won");
    jdbc.update(
        "DELETE FROM entry WHERE sale_id = ?", (Object) Uuids.toBytes(sale.loadSnapshot().id()));

    assertThat(sale.getReport().getLong("items.0.held")).isOne();
    assertThat(SERVICE.admin().get(sale.path + "/audit?recount=false").getLong("held")).isOne();
  }

  @Test
  void entriesOfPreviousReleaseAreCountedOnceByConcurrentReports() {
    var sale = TestSale.create(1, "waitlist", 1);
    sale.assertNewEntry("ann", "won");
    sale.assertNewEntry("bob", "waitlisted");
    jdbc.update(
        "DELETE FROM entry_count WHERE sale_id = ?",
        (Object) Uuids.toBytes(sale.loadSnapshot().id()));
    sale.publishOrderEvent("ann", OrderState.PAID);
    sale.awaitState("ann", "paid");

    assertThat(ConcurrentRunner.run(2, _ -> sale.getReport()))
        .allSatisfy(report ->
            assertThat(
                    Stream.of("paid", "won", "waitlisted")
                        .map(state -> report.getLong("items.0.entries." + state)))
                .containsExactly(1L, 0L, 1L));
  }
}
