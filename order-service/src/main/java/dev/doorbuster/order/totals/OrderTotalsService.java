package dev.doorbuster.order.totals;

import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.platform.rollup.IdTimeRange;
import dev.doorbuster.platform.rollup.RollupDefinition;
import dev.doorbuster.platform.rollup.RollupRepository;
import dev.doorbuster.platform.rollup.RollupTotal;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

@Service
class OrderTotalsService {

  static final RollupDefinition ROLLUP =
      new RollupDefinition(
          "orders",
          "sale_id",
          List.of("currency"),
          List.of("kept", "refund_due", "refunded", "owes_refund", "needs_address"));

  private final RollupRepository rollupRepository;

  OrderTotalsService(RollupRepository rollupRepository) {
    this.rollupRepository = rollupRepository;
  }

  OrderTotalsResponse getTotals(@Nullable String saleId, IdTimeRange range) {
    var inRange = rollupRepository.findTotals(ROLLUP, saleId, range);
    var allTime =
        range.equals(IdTimeRange.ALL)
            ? inRange
            : rollupRepository.findTotals(ROLLUP, saleId, IdTimeRange.ALL);
    var byCurrency = new TreeMap<String, List<RollupTotal>>();
    for (var total : inRange) {
      byCurrency.computeIfAbsent(total.dimensions().getFirst(), _ -> new ArrayList<>()).add(total);
    }
    return new OrderTotalsResponse(
        RollupTotal.countRows(inRange),
        RollupTotal.countByState(inRange, OrderState.class),
        RollupTotal.sumMeasure(allTime, "owes_refund").longValueExact(),
        RollupTotal.sumMeasure(allTime, "needs_address").longValueExact(),
        byCurrency.entrySet().stream()
            .map(entry -> sumAmounts(entry.getKey(), entry.getValue()))
            .toList());
  }

  private static OrderTotalsResponse.CurrencyAmounts sumAmounts(
      String currency, List<RollupTotal> totals) {
    var kept = RollupTotal.sumMeasure(totals, "kept");
    var refundDue = RollupTotal.sumMeasure(totals, "refund_due");
    var refunded = RollupTotal.sumMeasure(totals, "refunded");
    return new OrderTotalsResponse.CurrencyAmounts(
        currency, kept.add(refundDue).add(refunded), kept, refundDue, refunded);
  }
}
