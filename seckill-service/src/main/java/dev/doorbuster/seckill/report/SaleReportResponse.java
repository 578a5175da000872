package dev.doorbuster.seckill.report;

import dev.doorbuster.events.common.Charge;
import dev.doorbuster.seckill.entry.EntryCategory;
import dev.doorbuster.seckill.entry.EntryCountRepository.Totals;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A sale's report.
 *
 * @param revenue the sum of the paid entries' totals, in minor units
 * @param soldOutAt when no unit was available for the first time
 * @param timeline a point for each interval of {@code timelineIntervalSeconds} that had activity
 */
record SaleReportResponse(
    String saleId,
    String currency,
    BigInteger revenue,
    @Nullable Instant soldOutAt,
    List<ItemReportResponse> items,
    long timelineIntervalSeconds,
    List<TimelinePointResponse> timeline) {

  /**
   * The figures of one item. {@code stock}, {@code available}, {@code held} and {@code sold} count
   * units, and {@code entries} counts the stored entries by state.
   */
  record ItemReportResponse(
      String sku,
      long stock,
      long available,
      long held,
      long sold,
      Map<String, Long> entries,
      long wonWithoutOrder,
      long soldOutResponses) {}

  /** The entries stored and the wins in the interval that starts {@code at}. */
  record TimelinePointResponse(Instant at, long entries, long wins) {}

  static SaleReportResponse from(SaleSnapshot sale, Totals totals) {
    var counts = totals.counts();
    var terms = sale.terms();
    var chargeTotal = Charge.calculateTotal(List.of(), terms.charges());
    var revenue = BigInteger.ZERO;
    var items = new ArrayList<ItemReportResponse>();
    for (int i = 0; i < sale.getItemCount(); i++) {
      var unitPrice = BigInteger.valueOf(terms.items().get(i).unitPrice());
      revenue =
          revenue
              .add(unitPrice.multiply(BigInteger.valueOf(counts.getSoldUnits(i))))
              .add(
                  chargeTotal.multiply(
                      BigInteger.valueOf(counts.getEntryCount(i, EntryCategory.PAID))));
      items.add(createItemReport(sale, i, totals));
    }
    return new SaleReportResponse(
        sale.name(),
        terms.currency(),
        revenue,
        sale.soldOutAt(),
        items,
        sale.timeline().intervalSeconds(),
        sale.timeline().points().stream()
            .map(p ->
                new TimelinePointResponse(
                    Instant.ofEpochSecond(p.epochSecond()), p.entries(), p.wins()))
            .toList());
  }

  private static ItemReportResponse createItemReport(SaleSnapshot sale, int index, Totals totals) {
    var counts = totals.counts();
    var entries = new LinkedHashMap<String, Long>();
    for (var category : EntryCategory.values()) {
      var state = category.getState();
      if (state != null) {
        entries.merge(
            state.name().toLowerCase(Locale.ROOT),
            counts.getEntryCount(index, category),
            Long::sum);
      }
    }
    return new ItemReportResponse(
        sale.terms().items().get(index).sku(),
        totals.itemStocks().get(index).stock(),
        totals.itemStocks().get(index).available(),
        counts.getHeldUnits(index),
        counts.getSoldUnits(index),
        entries,
        counts.getEntryCount(index, EntryCategory.WON_WITHOUT_ORDER),
        counts.getEntryCount(index, EntryCategory.SOLD_OUT));
  }
}
