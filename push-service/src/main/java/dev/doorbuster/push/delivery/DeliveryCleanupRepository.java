package dev.doorbuster.push.delivery;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import java.time.Instant;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/** Deletes deliveries after the retention period, and anonymizes those of an erased user. */
@Repository
public class DeliveryCleanupRepository {
  private record PurgeCandidate(long id, boolean expired, boolean open) {}

  private final JdbcTemplate jdbc;
  private final DeliveryRepository deliveries;

  DeliveryCleanupRepository(JdbcTemplate jdbc, DeliveryRepository deliveries) {
    this.jdbc = jdbc;
    this.deliveries = deliveries;
  }

  /** Keeps the rows, without personal data, so that campaign counts still match them. */
  public void anonymizeUser(String userId, Instant upTo) {
    var condition = "user_id = ? AND dated <= ? LIMIT " + DeliveryRepository.CHUNK_SIZE;
    var cutoff = JdbcSupport.toDateTime(upTo);
    while (true) {
      var ids = deliveries.findIds(DeliveryIndex.BY_USER, condition, userId, cutoff);
      if (ids.isEmpty()) {
        return;
      }
      deliveries.updateEach(ids, Delivery::terminateForErasure);
      jdbc.update(
          """
          UPDATE delivery SET user_id = NULL, subject = NULL, body = NULL, provider_id = NULL
          WHERE id IN (%s)\
          """
              .formatted(JdbcSupport.placeholders(ids.size())),
          ids.toArray());
    }
  }

  /**
   * Deletes the terminal deliveries from before {@code cutoff}. No index starts with {@code dated},
   * but ids roughly follow it, so this scans by id until a whole chunk is newer than {@code
   * cutoff}.
   */
  public void deleteOlderThan(Instant cutoff) {
    for (var chunk = findChunk(0, cutoff);
        chunk.stream().anyMatch(PurgeCandidate::expired);
        chunk = findChunk(chunk.getLast().id, cutoff)) {
      var ids =
          chunk.stream().filter(row -> row.expired && !row.open).map(PurgeCandidate::id).toArray();
      if (ids.length > 0) {
        jdbc.update(
            "DELETE FROM delivery WHERE id IN (%s) AND due_at IS NULL"
                .formatted(JdbcSupport.placeholders(ids.length)),
            ids);
      }
    }
  }

  /**
   * Clears the bodies of the deliveries from before {@code cutoff} whose state allows no retry. It
   * resumes from a stored cursor, so each row is visited once.
   */
  void clearBodiesOlderThan(Instant cutoff) {
    long cursor =
        jdbc.query("SELECT delivery_id FROM delivery_body_cursor", (row, _) -> row.getLong(1))
            .getFirst();
    while (true) {
      var rows = findChunk(cursor, cutoff).stream().takeWhile(PurgeCandidate::expired).toList();
      if (rows.isEmpty()) {
        return;
      }
      jdbc.update(
          """
          UPDATE %s SET body = NULL
          WHERE id > ? AND id <= ? AND medium <> 'INBOX' AND body IS NOT NULL AND due_at IS NULL
            AND state NOT IN ('FAILED', 'UNKNOWN')\
          """
              .formatted(DeliveryIndex.PRIMARY.tableReference),
          cursor,
          rows.getLast().id);
      cursor = rows.getLast().id;
      jdbc.update("UPDATE delivery_body_cursor SET delivery_id = ?", cursor);
    }
  }

  /**
   * Clears the bodies of the failed and unknown deliveries that have expired, which can happen at
   * any age. Only the direct queues have both a body and an expiry, so no campaign row is read.
   */
  void clearExpiredBodies(Instant now) {
    for (var channel : DeliveryChannel.values()) {
      for (var state : List.of(DeliveryState.FAILED, DeliveryState.UNKNOWN)) {
        for (var ids = findExpiredIdsWithBody(channel, state, now, 0);
            !ids.isEmpty();
            ids = findExpiredIdsWithBody(channel, state, now, ids.getLast())) {
          jdbc.update(
              "UPDATE %s SET body = NULL WHERE id IN (%s) AND due_at IS NULL"
                  .formatted(
                      DeliveryIndex.PRIMARY.tableReference, JdbcSupport.placeholders(ids.size())),
              ids.toArray());
        }
      }
    }
  }

  private List<Long> findExpiredIdsWithBody(
      DeliveryChannel channel, DeliveryState state, Instant now, long afterId) {
    return deliveries.findIds(
        DeliveryIndex.QUEUE,
        """
        state = ? AND lane = ? AND due_at IS NULL AND id > ? AND expires_at <= ?
          AND body IS NOT NULL ORDER BY id LIMIT %d\
        """
            .formatted(DeliveryRepository.CHUNK_SIZE),
        state.name(),
        Uuids.toBytes(channel.getDirectQueueId()),
        afterId,
        JdbcSupport.toDateTime(now));
  }

  private List<PurgeCandidate> findChunk(long afterId, Instant cutoff) {
    return jdbc.query(
        "SELECT id, dated, state FROM delivery WHERE id > ? ORDER BY id LIMIT 1000",
        (row, _) ->
            new PurgeCandidate(
                row.getLong("id"),
                JdbcSupport.getInstant(row, "dated").isBefore(cutoff),
                DeliveryState.valueOf(row.getString("state")).isOpen()),
        afterId);
  }
}
