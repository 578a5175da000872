package dev.doorbuster.seckill.entry;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.seckill.entry.EntryCountRepository.Writer;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;

/**
 * Bulk access to the {@code entry} table. Each write takes rows of one sale, and updates its
 * counters. The caller must hold the sale's row lock, except for {@link #applyOrderStates}.
 */
@Repository
public class EntryRepository {
  /** Bounds one lookup's duration, because all long polls share its connection. */
  public static final int MAX_KEYS = 900;

  private static final String SELECT =
      """
      SELECT sale_id, user_id, arrival, attempt, item, quantity, entered_at, state, withdrawn,
      order_id, ordered, ticket, draw_rank, ship_to FROM entry WHERE
      """;

  private static final String BASIC_COLUMNS =
      "sale_id, arrival, entrant, user_id, item, sku, quantity, state, entered_at, order_id, ordered";

  private final JdbcTemplate jdbc;
  private final EntryCountRepository counts;

  EntryRepository(JdbcTemplate jdbc, EntryCountRepository counts) {
    this.jdbc = jdbc;
    this.counts = counts;
  }

  /** Inserts the rows. A later attempt replaces the previous one as its user's current entry. */
  public void insertAll(SaleSnapshot sale, List<EntryRow> rows) {
    var laterAttempts = rows.stream().filter(row -> row.attempt() > 1).toList();
    JdbcSupport.batchUpdate(
        jdbc,
        "UPDATE entry SET entrant = ? WHERE entrant = ?",
        laterAttempts,
        (statement, row) -> {
          // No user id contains a slash, so this key is unique.
          statement.setBytes(1, new EntryKey(sale, "/" + row.position()).toBytes());
          statement.setBytes(2, row.key().toBytes());
        });
    // Each parameter slows the insert, so columns that would all have their defaults are left out.
    boolean basic =
        laterAttempts.isEmpty()
            && rows.stream()
                .allMatch(row -> row.ticket() == null && row.state() != EntryState.WITHDRAWN);
    JdbcSupport.batchUpdate(
        jdbc,
        "INSERT INTO entry (%s%s) VALUES (%s)"
            .formatted(
                BASIC_COLUMNS,
                basic ? "" : ", attempt, withdrawn, ticket, ship_to",
                JdbcSupport.placeholders(basic ? 11 : 15)),
        rows,
        (statement, row) -> bindInsert(statement, row, basic));
    var change = new EntryCounts();
    rows.forEach(row -> change.addRow(row, row.state(), false));
    counts.addCounts(sale.id(), Writer.SALE_LOCK, change);
  }

  /** Returns each user's current entry. The keys may belong to several sales. */
  public Map<EntryKey, EntryRow> findByKeys(Collection<EntryKey> keys) {
    return queryByKeys(keys, "");
  }

  public Map<EntryKey, EntryRow> findByKeysForUpdate(Collection<EntryKey> keys) {
    return queryByKeys(keys, " FOR UPDATE");
  }

  private Map<EntryKey, EntryRow> queryByKeys(Collection<EntryKey> keys, String lockClause) {
    var sales =
        keys.stream()
            .collect(
                toMap(
                    e -> e.sale().id(),
                    EntryKey::sale,
                    (a, b) -> a.version() > b.version() ? a : b));
    var found = new HashMap<EntryKey, EntryRow>();
    RowCallbackHandler rowHandler =
        result -> {
          var row = mapRow(requireNonNull(sales.get(Uuids.fromBytes(result.getBytes(1)))), result);
          found.put(row.key(), row);
        };
    for (var chunk : splitIntoChunks(keys)) {
      jdbc.query(
          SELECT + buildKeyCondition(chunk) + lockClause, rowHandler, toKeyParameters(chunk));
    }
    return found;
  }

  /** Returns up to {@code limit} rows with {@code low < position < high}. */
  public List<EntryRow> findByPositionRange(
      SaleSnapshot sale, long low, long high, EntryFilter filter, int limit, boolean descending) {
    return jdbc.query(
        "%s sale_id = ? AND arrival > ? AND arrival < ?%s ORDER BY %s LIMIT ?"
            .formatted(
                SELECT,
                filter.buildCondition(),
                descending ? "sale_id DESC, arrival DESC" : "sale_id, arrival"),
        (result, _) -> mapRow(sale, result),
        Uuids.toBytes(sale.id()),
        low,
        high,
        limit);
  }

  /** Replaces each of {@code before} with the row of {@code after} that has the same key. */
  public void updateAll(SaleSnapshot sale, List<EntryRow> before, List<EntryRow> after) {
    JdbcSupport.batchUpdate(
        jdbc,
        "UPDATE entry SET state = ?, withdrawn = ?, order_id = ?, draw_rank = ?, ship_to = NULL"
            + " WHERE entrant = ?",
        after,
        (statement, row) -> {
          statement.setInt(1, row.state().getCode());
          statement.setBoolean(2, row.state() == EntryState.WITHDRAWN);
          statement.setBytes(3, row.orderId() == null ? null : Uuids.toBytes(row.orderId()));
          statement.setObject(4, row.drawRank(), Types.BIGINT);
          statement.setBytes(5, row.key().toBytes());
        });
    var change = new EntryCounts();
    before.forEach(change::removeRow);
    after.forEach(row -> change.addRow(row, row.state(), false));
    counts.addCounts(sale.id(), Writer.SALE_LOCK, change);
  }

  /** Sets {@code ordered} and the state of rows that this transaction has locked. */
  public void applyOrderStates(SaleSnapshot sale, Map<EntryState, List<EntryRow>> rowsByNewState) {
    var change = new EntryCounts();
    rowsByNewState.forEach((state, rows) -> {
      for (var chunk : splitIntoChunks(rows.stream().map(EntryRow::key).toList())) {
        jdbc.update(
            "UPDATE entry SET ordered = TRUE, state = %d WHERE %s"
                .formatted(state.getCode(), buildKeyCondition(chunk)),
            toKeyParameters(chunk));
      }
      rows.forEach(change::removeRow);
      rows.forEach(row -> change.addRow(row, state, true));
    });
    counts.addCounts(sale.id(), Writer.ORDER_EVENTS, change);
  }

  /** Marks the {@code ENTERED} rows with {@code low < position <= high} as lost. */
  public void markEnteredAsLost(SaleSnapshot sale, long low, long high) {
    var condition =
        " WHERE sale_id = ? AND arrival > ? AND arrival <= ? AND state = "
            + EntryState.ENTERED.getCode();
    var id = Uuids.toBytes(sale.id());
    var change = new EntryCounts();
    RowCallbackHandler rowHandler =
        row -> {
          change.addCount(row.getInt(1), EntryCategory.ENTERED, -row.getLong(2), -row.getLong(3));
          change.addCount(row.getInt(1), EntryCategory.LOST, row.getLong(2), row.getLong(3));
        };
    jdbc.query(
        "SELECT item, COUNT(*), SUM(quantity) FROM entry" + condition + " GROUP BY item",
        rowHandler,
        id,
        low,
        high);
    jdbc.update(
        "UPDATE entry SET ship_to = NULL, state = " + EntryState.LOST.getCode() + condition,
        id,
        low,
        high);
    counts.addCounts(sale.id(), Writer.SALE_LOCK, change);
  }

  /** Returns the row at each of {@code positions} that exists, by position. */
  public Map<Long, EntryRow> findByPositions(SaleSnapshot sale, List<Long> positions) {
    var found = new HashMap<Long, EntryRow>();
    RowCallbackHandler rowHandler = result -> found.put(result.getLong(3), mapRow(sale, result));
    // H2 and MySQL may scan the whole sale for an IN list on the second key column.
    for (var chunk : positions.stream().gather(Gatherers.windowFixed(100)).toList()) {
      var selects =
          chunk.stream().map(position -> SELECT + "sale_id = ? AND arrival = " + position);
      jdbc.query(
          selects.collect(joining(" UNION ALL ")),
          rowHandler,
          Collections.nCopies(chunk.size(), Uuids.toBytes(sale.id())).toArray());
    }
    return found;
  }

  public void deleteBySale(SaleSnapshot sale) {
    jdbc.update("DELETE FROM entry WHERE sale_id = ?", (Object) Uuids.toBytes(sale.id()));
    counts.deleteBySale(sale.id());
  }

  static <T> List<List<T>> splitIntoChunks(Collection<T> keys) {
    return keys.stream().gather(Gatherers.windowFixed(MAX_KEYS)).toList();
  }

  static String buildKeyCondition(List<EntryKey> chunk) {
    return "entrant IN (" + JdbcSupport.placeholders(chunk.size()) + ")";
  }

  static Object[] toKeyParameters(List<EntryKey> chunk) {
    return chunk.stream().map(EntryKey::toBytes).toArray();
  }

  private static void bindInsert(PreparedStatement statement, EntryRow row, boolean basic)
      throws SQLException {
    statement.setBytes(1, Uuids.toBytes(row.key().sale().id()));
    statement.setLong(2, row.position());
    statement.setBytes(3, row.key().toBytes());
    statement.setString(4, row.key().userId());
    statement.setInt(5, row.itemIndex());
    statement.setString(6, row.getItem().sku());
    statement.setInt(7, row.quantity());
    statement.setInt(8, row.state().getCode());
    statement.setObject(9, JdbcSupport.toDateTime(row.enteredAt()));
    statement.setBytes(10, row.orderId() == null ? null : Uuids.toBytes(row.orderId()));
    statement.setBoolean(11, false);
    if (!basic) {
      statement.setInt(12, row.attempt());
      statement.setBoolean(13, row.state() == EntryState.WITHDRAWN);
      statement.setBytes(14, row.ticket() == null ? null : HexFormat.of().parseHex(row.ticket()));
      statement.setString(15, row.state() == EntryState.ENTERED ? row.shipTo() : null);
    }
  }

  private static EntryRow mapRow(SaleSnapshot sale, ResultSet result) throws SQLException {
    var orderId = result.getBytes(10);
    var ticket = result.getBytes(12);
    return new EntryRow(
        new EntryKey(sale, result.getString(2)),
        result.getLong(3),
        result.getInt(4),
        result.getInt(5),
        result.getInt(6),
        JdbcSupport.getInstant(result, "entered_at"),
        EntryState.fromColumns(result.getInt(8), result.getBoolean(9)),
        orderId == null ? null : Uuids.fromBytes(orderId),
        result.getBoolean(11),
        ticket == null ? null : HexFormat.of().formatHex(ticket),
        result.getObject(13, Long.class),
        requireNonNullElse(result.getString(14), ""));
  }
}
