package dev.doorbuster.seckill.audit;

import dev.doorbuster.seckill.entry.EntryCategory;
import dev.doorbuster.seckill.entry.EntryCountRepository.Totals;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * A sale's audit. {@code stock}, {@code available}, {@code held} and {@code sold} count units;
 * {@code queued}, {@code waitlisted} and {@code wonWithoutOrder} count entries.
 *
 * @param balanced whether each item's stock equals available + held + sold, and Redis is in sync
 */
record SaleAuditResponse(
    String saleId,
    long stock,
    long available,
    long held,
    long sold,
    long queued,
    long waitlisted,
    long wonWithoutOrder,
    boolean redisAgrees,
    boolean balanced,
    List<ItemAuditResponse> items) {

  /** The audit of one item. */
  record ItemAuditResponse(
      String sku,
      long stock,
      long available,
      long held,
      long sold,
      long waitlisted,
      long wonWithoutOrder,
      boolean balanced) {

    static ItemAuditResponse from(SaleSnapshot sale, int itemIndex, Totals totals) {
      var stock = totals.itemStocks().get(itemIndex);
      var counts = totals.counts();
      return new ItemAuditResponse(
          sale.terms().items().get(itemIndex).sku(),
          stock.stock(),
          stock.available(),
          counts.getHeldUnits(itemIndex),
          counts.getSoldUnits(itemIndex),
          counts.getEntryCount(itemIndex, EntryCategory.WAITLISTED),
          counts.getEntryCount(itemIndex, EntryCategory.WON_WITHOUT_ORDER),
          counts.isBalanced(itemIndex, stock));
    }
  }

  static SaleAuditResponse from(
      SaleSnapshot sale, Totals totals, long queued, boolean redisAgrees) {
    var items =
        IntStream.range(0, sale.getItemCount())
            .mapToObj(i -> ItemAuditResponse.from(sale, i, totals))
            .toList();
    return new SaleAuditResponse(
        sale.name(),
        sumItems(items, ItemAuditResponse::stock),
        sumItems(items, ItemAuditResponse::available),
        sumItems(items, ItemAuditResponse::held),
        sumItems(items, ItemAuditResponse::sold),
        queued,
        sumItems(items, ItemAuditResponse::waitlisted),
        sumItems(items, ItemAuditResponse::wonWithoutOrder),
        redisAgrees,
        redisAgrees && items.stream().allMatch(ItemAuditResponse::balanced),
        items);
  }

  private static long sumItems(
      List<ItemAuditResponse> items, ToLongFunction<ItemAuditResponse> field) {
    return items.stream().mapToLong(field).sum();
  }
}
