package dev.doorbuster.seckill.entry;

import static java.util.Objects.requireNonNullElse;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.util.List;
import java.util.UUID;
import java.util.stream.LongStream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;

/**
 * The {@code waitlist} table: waitlisted entries with their addresses. Its {@code arrival} column
 * is the sort key, which for an entry of a draw is its rank.
 */
@Repository
public class WaitlistRepository {
  private final JdbcTemplate jdbc;

  WaitlistRepository(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  /** Inserts those of {@code rows} that are waitlisted. */
  public void insertWaitlisted(List<EntryRow> rows) {
    JdbcSupport.batchUpdate(
        jdbc,
        "INSERT INTO waitlist (entrant, sale_id, item, arrival, user_id, quantity, entered_at,"
            + " ship_to, attempt) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        rows.stream().filter(row -> row.state() == EntryState.WAITLISTED).toList(),
        (statement, row) -> {
          statement.setBytes(1, row.key().toBytes());
          statement.setBytes(2, Uuids.toBytes(row.key().sale().id()));
          statement.setInt(3, row.itemIndex());
          statement.setLong(4, row.getWaitlistOrder());
          statement.setString(5, row.key().userId());
          statement.setInt(6, row.quantity());
          statement.setObject(7, JdbcSupport.toDateTime(row.enteredAt()));
          statement.setString(8, row.shipTo());
          statement.setInt(9, row.attempt());
        });
  }

  /**
   * Returns the item's first entries after {@code afterOrder}, up to {@code maxQuantity} each. A
   * row's {@code position} and {@code drawRank} are both its sort key, and it has no ticket.
   */
  public List<EntryRow> findEarliest(
      SaleSnapshot sale, int itemIndex, long afterOrder, long maxQuantity, int limit) {
    return jdbc.query(
        """
        SELECT user_id, arrival, attempt, quantity, entered_at, ship_to FROM waitlist
        WHERE sale_id = ? AND item = ? AND arrival > ? AND quantity <= ?
        ORDER BY sale_id, item, arrival LIMIT ?
        """,
        (row, _) ->
            new EntryRow(
                new EntryKey(sale, row.getString(1)),
                row.getLong(2),
                row.getInt(3),
                itemIndex,
                row.getInt(4),
                JdbcSupport.getInstant(row, "entered_at"),
                EntryState.WAITLISTED,
                null,
                false,
                null,
                row.getLong(2),
                requireNonNullElse(row.getString(6), "")),
        Uuids.toBytes(sale.id()),
        itemIndex,
        afterOrder,
        maxQuantity,
        limit);
  }

  /** Returns the item's sort keys with {@code low < key <= high}, in order. */
  LongStream findSortKeys(UUID saleId, int itemIndex, long low, long high) {
    var keys = LongStream.builder();
    RowCallbackHandler rowHandler = row -> keys.add(row.getLong(1));
    jdbc.query(
        "SELECT arrival FROM waitlist WHERE sale_id = ? AND item = ? AND arrival > ?"
            + " AND arrival <= ? ORDER BY sale_id, item, arrival",
        rowHandler,
        Uuids.toBytes(saleId),
        itemIndex,
        low,
        high);
    return keys.build();
  }

  public List<String> findSaleNamesByUser(String userId) {
    return jdbc.query(
        "SELECT s.name FROM waitlist w JOIN sale s ON s.id = w.sale_id WHERE w.user_id = ?",
        (row, _) -> row.getString(1),
        userId);
  }

  public void deleteAll(List<EntryRow> rows) {
    for (var chunk : EntryRepository.splitIntoChunks(rows.stream().map(EntryRow::key).toList())) {
      jdbc.update(
          "DELETE FROM waitlist WHERE " + EntryRepository.buildKeyCondition(chunk),
          EntryRepository.toKeyParameters(chunk));
    }
  }
}
