package dev.doorbuster.seckill.entry;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.seckill.entry.EntryCountRepository.Totals;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import org.springframework.stereotype.Service;

/** Reads a sale's live figures, at a cost that is independent of its number of entries. */
@Service
public class EntryCountService {
  private final EntryCountRepository counts;

  EntryCountService(EntryCountRepository counts) {
    this.counts = counts;
  }

  public Totals getTotals(SaleSnapshot sale) {
    var totals = counts.findTotals(sale.id());
    // The counters lack any change that release 0.1.0 made, until the first recount.
    if (!totals.counts().isConsistentWith(totals.entryCount(), totals.itemStocks())) {
      counts.recountEntries(sale.id());
      totals = counts.findTotals(sale.id());
    }
    if (totals.itemStocks().size() != sale.getItemCount()) {
      throw ApiException.unavailable("the sale's items changed while its figures were read");
    }
    return totals;
  }
}
