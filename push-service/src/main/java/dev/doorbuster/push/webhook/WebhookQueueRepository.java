package dev.doorbuster.push.webhook;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/** Polls the queues of all webhooks with one statement. */
@Repository
class WebhookQueueRepository {
  private final JdbcTemplate jdbc;

  WebhookQueueRepository(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  /** The index returns a queue's earliest {@code due_at} first, so each costs one index lookup. */
  List<UUID> findDueQueueIds(Instant now) {
    return jdbc.query(
        """
        SELECT w.id FROM webhook w WHERE w.state = 'ACTIVE' AND (
          SELECT d.due_at FROM delivery d /*! FORCE INDEX (delivery_queue) */
          WHERE d.state = 'PENDING' AND d.lane = w.id LIMIT 1) <= ?\
        """,
        (row, _) -> Uuids.fromBytes(row.getBytes(1)),
        JdbcSupport.toDateTime(now));
  }
}
