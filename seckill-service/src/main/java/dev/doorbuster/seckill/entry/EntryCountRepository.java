package dev.doorbuster.seckill.entry;

import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.seckill.sale.ItemStock;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;

/**
 * The {@code entry_count} table, which is updated in the transactions that change entries. Release
 * 0.1.0 does not update it, so {@link #recountEntries} corrects it for that release's changes.
 */
@Repository
public class EntryCountRepository {
  /** The owner of a set of counter rows. */
  public enum Writer {
    /** A transaction that holds the sale's row lock. */
    SALE_LOCK,
    ORDER_EVENTS,
    ADMISSION,
    RECOUNT
  }

  /** A sale's counters, with the figures of its row from the same read view. */
  public record Totals(EntryCounts counts, long entryCount, List<ItemStock> itemStocks) {}

  private static final int RECOUNT_TIMEOUT_MILLIS = 60_000;

  private static final String UPSERT =
      """
      INSERT INTO entry_count (sale_id, writer, item, category, entry_count, unit_count)
      VALUES (?, ?, ?, ?, ?, ?) ON DUPLICATE KEY UPDATE
      entry_count = entry_count + VALUES(entry_count), unit_count = unit_count + VALUES(unit_count)
      """;

  private final JdbcTemplate jdbc;

  EntryCountRepository(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  public void addCounts(UUID saleId, Writer writer, EntryCounts change) {
    var id = Uuids.toBytes(saleId);
    var rows = new ArrayList<Object[]>();
    change.countsByKey.forEach((key, count) -> {
      if (!count.equals(EntryCounts.Count.ZERO)) {
        rows.add(
            new Object[] {
              id,
              writer.name(),
              key.itemIndex(),
              key.category().name(),
              count.entries(),
              count.units()
            });
      }
    });
    if (!rows.isEmpty()) {
      jdbc.batchUpdate(UPSERT, rows);
    }
  }

  public Totals findTotals(UUID saleId) {
    var counts = new EntryCounts();
    var entryCount = new AtomicLong();
    var itemStocks = new ArrayList<ItemStock>();
    RowCallbackHandler rowHandler =
        row -> {
          if (row.getInt(1) < 0) {
            entryCount.set(row.getLong(3));
            itemStocks.addAll(ItemStock.parseList(row.getString(2)));
          } else {
            var category = EntryCategory.valueOf(row.getString(2));
            counts.addCount(row.getInt(1), category, row.getLong(3), row.getLong(4));
          }
        };
    var id = Uuids.toBytes(saleId);
    jdbc.query(
        """
        SELECT item, category, entry_count, unit_count FROM entry_count WHERE sale_id = ?
        UNION ALL SELECT -1, tallies, entries, 0 FROM sale WHERE id = ?
        """,
        rowHandler,
        id,
        id);
    return new Totals(counts, entryCount.get(), itemStocks);
  }

  /** Returns the sales that have unpaid wins or uncounted entries. */
  public List<String> findSalesToReconcile() {
    return jdbc.query(
        """
        SELECT s.name FROM sale s LEFT JOIN entry_count c ON c.sale_id = s.id
        WHERE s.rehearsal = FALSE GROUP BY s.id, s.name, s.entries
        HAVING SUM(CASE WHEN c.category IN ('WON', 'WON_WITHOUT_ORDER') THEN c.entry_count ELSE 0 END) <> 0
        OR SUM(CASE WHEN c.category <> 'SOLD_OUT' THEN c.entry_count ELSE 0 END) <> s.entries
        """,
        (row, _) -> row.getString(1));
  }

  /**
   * Adds the difference between the entries and the counters, which one statement reads. Concurrent
   * changes move both alike, so it blocks only another recount.
   */
  @RetryableTransactional
  public void recountEntries(UUID saleId) {
    var id = Uuids.toBytes(saleId);
    // Locks one row, so that two recounts cannot both apply the same correction.
    jdbc.update(UPSERT, id, Writer.RECOUNT.name(), 0, EntryCategory.LOST.name(), 0, 0);
    // The pool resets the timeout when the transaction ends.
    jdbc.execute(
        (ConnectionCallback<Boolean>)
            connection -> {
              connection.setNetworkTimeout(Runnable::run, RECOUNT_TIMEOUT_MILLIS);
              return true;
            });
    var correction = new EntryCounts();
    RowCallbackHandler rowHandler =
        row -> {
          var category =
              row.getInt(3) == 0
                  ? EntryCategory.valueOf(row.getString(2))
                  : EntryCategory.of(
                      EntryState.fromColumns(row.getInt(3), row.getBoolean(4)), row.getBoolean(5));
          correction.addCount(row.getInt(1), category, row.getLong(6), row.getLong(7));
        };
    jdbc.query(
        """
        SELECT item, category, 0, FALSE, FALSE, -entry_count, -unit_count FROM entry_count
        WHERE sale_id = ? AND category <> 'SOLD_OUT'
        UNION ALL SELECT item, NULL, state, withdrawn, ordered, COUNT(*), SUM(quantity) FROM entry
        WHERE sale_id = ? GROUP BY item, state, withdrawn, ordered
        """,
        rowHandler,
        id,
        id);
    addCounts(saleId, Writer.RECOUNT, correction);
  }

  void deleteBySale(UUID saleId) {
    jdbc.update("DELETE FROM entry_count WHERE sale_id = ?", (Object) Uuids.toBytes(saleId));
  }
}
