package dev.doorbuster.push.notification;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.doorbuster.events.order.OrderSnapshot;
import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.platform.json.Json;
import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** Stores the latest snapshot of each order that has a reminder scheduled. */
@Repository
class PaymentReminderRepository {

  private static final int BATCH_SIZE = 500;

  /**
   * MariaDB's driver sends a batch of upserts row by row. Few sizes keep the statements prepared.
   */
  private static final List<Integer> ROWS_PER_UPSERT = List.of(128, 16, 1);

  /**
   * Omits the address, which an erasure would have to remove. The user id, which outlives an
   * erasure as it does in the order, is stored until the row is deleted at {@code due_at}.
   */
  @JsonIgnoreProperties(value = "shipTo", ignoreUnknown = true)
  private interface WithoutAddress {}

  private static final JsonMapper JSON =
      Json.MAPPER.rebuild().addMixIn(OrderSnapshot.class, WithoutAddress.class).build();

  /** A row for an {@code order} that no longer awaits payment is deleted at {@code dueAt}. */
  record Reminder(OrderSnapshot order, Instant dueAt) {}

  private final JdbcTemplate jdbc;

  PaymentReminderRepository(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  /** Keeps the higher order version. MySQL assigns from left to right, so the version is last. */
  void upsertAll(List<Reminder> reminders) {
    int start = 0;
    for (int rowCount : ROWS_PER_UPSERT) {
      for (; reminders.size() - start >= rowCount; start += rowCount) {
        upsertRows(reminders.subList(start, start + rowCount));
      }
    }
  }

  private void upsertRows(List<Reminder> reminders) {
    jdbc.update(
        """
        INSERT INTO payment_reminder (order_id, order_version, due_at, snapshot) VALUES %s
        ON DUPLICATE KEY UPDATE
          due_at = CASE WHEN VALUES(order_version) > order_version THEN VALUES(due_at) ELSE due_at END,
          snapshot = CASE WHEN VALUES(order_version) > order_version THEN VALUES(snapshot) ELSE snapshot END,
          order_version = GREATEST(order_version, VALUES(order_version))\
        """
            .formatted(String.join(",", Collections.nCopies(reminders.size(), "(?, ?, ?, ?)"))),
        statement -> {
          int index = 0;
          for (var reminder : reminders) {
            var order = reminder.order;
            statement.setBytes(++index, Uuids.toBytes(order.id()));
            statement.setLong(++index, order.version());
            statement.setObject(++index, JdbcSupport.toDateTime(reminder.dueAt));
            statement.setString(
                ++index,
                order.state() == OrderState.AWAITING_PAYMENT
                    ? JSON.writeValueAsString(order)
                    : null);
          }
        });
  }

  List<UUID> findDueOrderIds(Instant now) {
    return jdbc.query(
        "SELECT order_id FROM payment_reminder WHERE due_at <= ? LIMIT " + BATCH_SIZE,
        (row, _) -> Uuids.fromBytes(row.getBytes(1)),
        JdbcSupport.toDateTime(now));
  }

  /** Deletes the rows that are still due, and returns their unpaid orders. Needs a transaction. */
  List<OrderSnapshot> removeDue(List<UUID> orderIds, Instant now) {
    var lockedIds = new ArrayList<byte[]>();
    var orders = new ArrayList<OrderSnapshot>();
    RowCallbackHandler collect =
        row -> {
          if (!JdbcSupport.getInstant(row, "due_at").isAfter(now)) {
            lockedIds.add(row.getBytes("order_id"));
            Optional.ofNullable(row.getString("snapshot"))
                .ifPresent(json -> orders.add(JSON.readValue(json, OrderSnapshot.class)));
          }
        };
    jdbc.query(
        "SELECT order_id, due_at, snapshot FROM payment_reminder WHERE order_id IN (%s) FOR UPDATE"
            .formatted(JdbcSupport.placeholders(orderIds.size())),
        collect,
        orderIds.stream().map(Uuids::toBytes).toArray());
    JdbcSupport.batchUpdate(
        jdbc,
        "DELETE FROM payment_reminder WHERE order_id = ?",
        lockedIds,
        (statement, id) -> statement.setBytes(1, id));
    return orders;
  }
}
