package dev.doorbuster.push.inbox;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/** Stores read state, and reads a user's inbox deliveries and the broadcasts to all users. */
@Repository
public class InboxRepository {
  /** An inbox delivery has a body only once it is delivered. */
  private static final String DELIVERED_TO_USER =
      "user_id = ? AND medium = 'INBOX' AND body IS NOT NULL";

  record Entry(InboxCursor cursor, InboxMessage message) {}

  /** A campaign to all users, which has no delivery rows, and whether one user has read it. */
  record Broadcast(UUID id, Instant at, boolean read) {}

  private final JdbcTemplate jdbc;

  InboxRepository(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  List<Entry> findMessages(String userId, InboxCursor after, int limit) {
    var before = JdbcSupport.toDateTime(after.at());
    return jdbc.query(
        """
        SELECT id, subject, body, dated, is_read FROM delivery
        WHERE %s AND dated <= ? AND (dated < ? OR id < ?) ORDER BY dated DESC, id DESC LIMIT %d\
        """
            .formatted(DELIVERED_TO_USER, limit),
        (row, _) -> {
          var at = JdbcSupport.getInstant(row, "dated");
          var message =
              new InboxMessage(
                  row.getString("id"),
                  row.getString("subject"),
                  row.getString("body"),
                  at,
                  row.getBoolean("is_read"));
          return new Entry(new InboxCursor(at, row.getLong("id")), message);
        },
        userId,
        before,
        before,
        after.deliveryId());
  }

  long countUnreadMessages(String userId) {
    var sql = "SELECT COUNT(*) FROM delivery WHERE " + DELIVERED_TO_USER + " AND NOT is_read";
    return jdbc.query(sql, (row, _) -> row.getLong(1), userId).getFirst();
  }

  /** Marks all of the user's messages if {@code ids} is null. Non-numeric ids are ignored. */
  void markMessagesRead(String userId, @Nullable Set<String> ids) {
    var sql = "UPDATE delivery SET is_read = TRUE WHERE " + DELIVERED_TO_USER + " AND NOT is_read";
    if (ids == null) {
      jdbc.update(sql, userId);
      return;
    }
    var rowIds = ids.stream().filter(id -> id.matches("\\d{1,18}")).map(Long::valueOf).toList();
    if (!rowIds.isEmpty()) {
      jdbc.update(
          sql + " AND id IN (" + JdbcSupport.placeholders(rowIds.size()) + ")",
          Stream.concat(Stream.of(userId), rowIds.stream()).toArray());
    }
  }

  /** Finds the broadcasts, newest first; none for a user who was erased and has no contact. */
  List<Broadcast> findBroadcasts(String userId) {
    return jdbc.query(
        """
        SELECT c.id, c.broadcast_at, r.user_id FROM campaign c
        LEFT JOIN broadcast_read r ON r.user_id = ? AND r.campaign_id = c.id
        WHERE c.broadcast_at IS NOT NULL
          AND (NOT EXISTS (SELECT 1 FROM erased_user WHERE user_id = ?)
            OR EXISTS (SELECT 1 FROM contact WHERE user_id = ?))
        ORDER BY c.broadcast_at DESC\
        """,
        (row, _) ->
            new Broadcast(
                Uuids.fromBytes(row.getBytes("id")),
                JdbcSupport.getInstant(row, "broadcast_at"),
                row.getString("user_id") != null),
        userId,
        userId,
        userId);
  }

  void markBroadcastsRead(String userId, List<Broadcast> broadcasts) {
    JdbcSupport.batchUpdate(
        jdbc,
        "INSERT INTO broadcast_read (user_id, campaign_id) VALUES (?, ?)"
            + " ON DUPLICATE KEY UPDATE user_id = user_id",
        broadcasts,
        (statement, broadcast) -> {
          statement.setString(1, userId);
          statement.setBytes(2, Uuids.toBytes(broadcast.id));
        });
  }

  public void deleteBroadcastReadMarkers(String userId) {
    jdbc.update("DELETE FROM broadcast_read WHERE user_id = ?", userId);
  }
}
