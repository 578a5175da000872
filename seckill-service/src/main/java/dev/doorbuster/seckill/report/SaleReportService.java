package dev.doorbuster.seckill.report;

import dev.doorbuster.seckill.entry.EntryCountService;
import dev.doorbuster.seckill.sale.SaleCache;
import org.springframework.stereotype.Service;

/** Builds a report from the sale's row and its counters, without reading its entries. */
@Service
class SaleReportService {
  private final SaleCache cache;
  private final EntryCountService counts;
  private final SoldOutCounter soldOutCounter;

  SaleReportService(SaleCache cache, EntryCountService counts, SoldOutCounter soldOutCounter) {
    this.cache = cache;
    this.counts = counts;
    this.soldOutCounter = soldOutCounter;
  }

  SaleReportResponse getReport(String name) {
    soldOutCounter.saveCounts();
    var sale = cache.loadOrThrow(name);
    return SaleReportResponse.from(sale, counts.getTotals(sale));
  }
}
