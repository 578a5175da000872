package dev.doorbuster.seckill.audit;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.seckill.entry.EntryCategory;
import dev.doorbuster.seckill.entry.EntryCountRepository.Totals;
import dev.doorbuster.seckill.entry.EntryCounts;
import dev.doorbuster.seckill.entry.EntryState;
import dev.doorbuster.seckill.sale.ItemStock;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.util.ArrayList;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;

/** Counts a sale's persisted entries, independently of its counters. */
@Repository
class SaleAuditRepository {
  /** One statement, so that the stock and the entries come from the same read view. */
  private static final String AUDIT_QUERY =
      """
      SELECT item, state, withdrawn, ordered, COUNT(*), SUM(quantity), NULL FROM entry
      WHERE sale_id = ? GROUP BY item, state, withdrawn, ordered
      UNION ALL
      SELECT -1, 0, FALSE, FALSE, 0, 0, tallies FROM sale WHERE id = ?
      """;

  private final JdbcTemplate jdbc;

  SaleAuditRepository(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  Totals countEntries(SaleSnapshot sale) {
    var counts = new EntryCounts();
    var stocks = new ArrayList<ItemStock>();
    RowCallbackHandler rowHandler =
        row -> {
          if (row.getInt(1) < 0) {
            stocks.addAll(ItemStock.parseList(row.getString(7)));
          } else {
            var state = EntryState.fromColumns(row.getInt(2), row.getBoolean(3));
            counts.addCount(
                row.getInt(1),
                EntryCategory.of(state, row.getBoolean(4)),
                row.getLong(5),
                row.getLong(6));
          }
        };
    jdbc.query(AUDIT_QUERY, rowHandler, Uuids.toBytes(sale.id()), Uuids.toBytes(sale.id()));
    if (stocks.size() != sale.getItemCount()) {
      throw ApiException.unavailable("the sale's items changed during the audit");
    }
    return new Totals(counts, sale.entryCount(), stocks);
  }
}
