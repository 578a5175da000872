package dev.doorbuster.order.history;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** Stores the history of all orders, which is also the ledger of payments, credits and refunds. */
@Repository
public class OrderHistoryRepository {
  /** A recorded payment, credit or refund. */
  public record LedgerRow(String type, String reference, UUID orderId, long amount) {}

  private static final String INSERT =
      """
      INSERT INTO order_history (order_id, id, type, happened_at, reference, amount, reason, details)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?)\
      """;
  private static final TypeReference<Map<String, Object>> DETAILS_TYPE = new TypeReference<>() {};

  private final JdbcTemplate jdbc;
  private final JsonMapper json;

  OrderHistoryRepository(JdbcTemplate jdbc, JsonMapper json) {
    this.jdbc = jdbc;
    this.json = json;
  }

  /** Fails with a duplicate key if a ledger reference is already stored. */
  public void append(List<OrderHistoryEntry> entries) {
    JdbcSupport.batchUpdate(jdbc, INSERT, entries, this::bindEntry);
  }

  /**
   * Skips existing entries. Uses INSERT IGNORE, since MariaDB's driver does not batch an upsert.
   */
  public void appendIfAbsent(List<OrderHistoryEntry> entries) {
    JdbcSupport.batchUpdate(
        jdbc, INSERT.replace("INSERT", "INSERT IGNORE"), entries, this::bindEntry);
  }

  public List<OrderHistoryEntry> findByOrderId(UUID orderId) {
    return jdbc.query(
        """
        SELECT id, type, happened_at, reference, amount, reason, details
        FROM order_history WHERE order_id = ?\
        """,
        (row, _) -> mapEntry(orderId, row),
        (Object) Uuids.toBytes(orderId));
  }

  public List<LedgerRow> findLedgerRows(Collection<String> references) {
    if (references.isEmpty()) {
      return List.of();
    }
    return jdbc.query(
        "SELECT type, reference, order_id, amount FROM order_history WHERE reference IN (%s)"
            .formatted(JdbcSupport.placeholders(references.size())),
        (row, _) ->
            new LedgerRow(
                row.getString(1),
                row.getString(2),
                Uuids.fromBytes(row.getBytes(3)),
                row.getLong(4)),
        references.toArray());
  }

  public void clearReasons(Collection<UUID> orderIds) {
    jdbc.update(
        "UPDATE order_history SET reason = NULL WHERE reason IS NOT NULL AND order_id IN (%s)"
            .formatted(JdbcSupport.placeholders(orderIds.size())),
        orderIds.stream().map(Uuids::toBytes).toArray());
  }

  private void bindEntry(PreparedStatement row, OrderHistoryEntry entry) throws SQLException {
    row.setBytes(1, Uuids.toBytes(entry.orderId()));
    row.setBytes(2, Uuids.toBytes(entry.id()));
    row.setString(3, entry.type());
    row.setObject(4, JdbcSupport.toDateTime(entry.at()));
    row.setString(5, entry.reference());
    row.setObject(6, entry.amount());
    row.setString(7, entry.reason());
    row.setString(8, entry.details().isEmpty() ? null : json.writeValueAsString(entry.details()));
  }

  private OrderHistoryEntry mapEntry(UUID orderId, ResultSet row) throws SQLException {
    var details = row.getString("details");
    return new OrderHistoryEntry(
        orderId,
        Uuids.fromBytes(row.getBytes("id")),
        row.getString("type"),
        JdbcSupport.getInstant(row, "happened_at"),
        row.getString("reference"),
        row.getObject("amount", Long.class),
        row.getString("reason"),
        details == null ? Map.of() : json.readValue(details, DETAILS_TYPE));
  }
}
