package dev.doorbuster.push.delivery;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.platform.persistence.Uuids;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/**
 * Stores deliveries. Every state change is passed to each {@link DeliveryListener} in the same
 * transaction, which keeps a campaign's counts consistent with its rows.
 */
@Repository
public class DeliveryRepository {
  public static final int CHUNK_SIZE = 1000;

  /** The due time of unattempted campaign deliveries, which are claimed after due retries. */
  public static final Instant LOW_PRIORITY_DUE_AT = Instant.EPOCH;

  /** The columns that {@link #mapRow} reads, which exclude the content. */
  static final String COLUMNS =
      """
      id, origin, source_id, part, lane, medium, user_id, state, reason, dated, due_at, attempt,
      failures, may_resend, provider_id, request_id, template, expires_at, settled_at,
      failed_attempt_at, isolated_failures, resent\
      """;

  private final JdbcTemplate jdbc;
  private final List<DeliveryListener> listeners;

  private final Clock clock;

  DeliveryRepository(JdbcTemplate jdbc, List<DeliveryListener> listeners, Clock clock) {
    this.clock = clock;
    this.jdbc = jdbc;
    this.listeners = listeners;
  }

  /** Inserts {@code newDeliveries} in the caller's transaction. */
  public void insertAll(List<Delivery> newDeliveries) {
    if (newDeliveries.isEmpty()) {
      return;
    }
    JdbcSupport.batchUpdate(
        jdbc,
        """
        INSERT INTO delivery (origin, source_id, part, lane, medium, user_id, state, reason, dated,
          due_at, may_resend, request_id, template, subject, body, expires_at)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)\
        """,
        newDeliveries,
        DeliveryRepository::bindInsert);
    listeners.forEach(listener -> listener.onDeliveriesChanged(newDeliveries));
  }

  /** Like {@link #insertAll}, but skips each message that already exists on any channel. */
  public void insertAllIfAbsent(List<Delivery> newDeliveries) {
    if (newDeliveries.isEmpty()) {
      return;
    }
    var sources =
        newDeliveries.stream()
            .map(each -> each.key.sourceId())
            .distinct()
            .map(Uuids::toBytes)
            .toArray();
    // Campaigns skew the statistics of source_id, so MariaDB would scan the whole index if it
    // covered the query. The condition on origin prevents that.
    var existingKeys =
        new HashSet<>(
            jdbc.query(
                "SELECT source_id, part FROM %s WHERE source_id IN (%s) AND origin <> 'CAMPAIGN'"
                    .formatted(
                        DeliveryIndex.BY_SOURCE.tableReference,
                        JdbcSupport.placeholders(sources.length)),
                (row, _) ->
                    new DeliveryKey(Uuids.fromBytes(row.getBytes(1)), row.getInt(2)).toMessageKey(),
                sources));
    newDeliveries.forEach(each -> each.cancelIfSuperseded(existingKeys));
    var batchKeys = new HashSet<DeliveryKey>();
    insertAll(
        newDeliveries.stream()
            .filter(
                each -> !existingKeys.contains(each.key.toMessageKey()) && batchKeys.add(each.key))
            .toList());
  }

  /** Locks the deliveries, applies {@code action}, which must recheck their state, and saves. */
  @RetryableTransactional
  public void updateEach(List<Long> ids, Consumer<Delivery> action) {
    var locked = findAllByIdForUpdate(ids);
    locked.forEach(action);
    saveAll(locked);
  }

  /** Cancels up to {@link #CHUNK_SIZE} pending deliveries. Returns whether there were any. */
  @RetryableTransactional
  public boolean cancelPendingBatch(UUID queueId, String reason) {
    var ids = findIdsByState(queueId, DeliveryState.PENDING, 0);
    updateEach(ids, delivery -> delivery.cancel(reason));
    return !ids.isEmpty();
  }

  /**
   * Expires the unsent deliveries of {@code orderIds} that have an expiry, in the caller's
   * transaction. A pending one is cancelled, and an in-flight or failed one gets no further
   * attempt. If there is none, the cost is one query.
   */
  public void expireOrderDeliveries(List<UUID> orderIds) {
    if (orderIds.isEmpty()) {
      return;
    }
    var now = JdbcSupport.toDateTime(clock.instant());
    // A delivery has a body for as long as it can be sent or retried.
    var ids =
        findIds(
            DeliveryIndex.BY_SOURCE,
            "source_id IN (%s) AND origin = 'ORDER' AND expires_at > ? AND body IS NOT NULL"
                .formatted(JdbcSupport.placeholders(orderIds.size())),
            Stream.concat(orderIds.stream().map(Uuids::toBytes), Stream.of(now)).toArray());
    if (!ids.isEmpty()) {
      updateEach(ids, delivery -> delivery.cancel(Delivery.EXPIRED));
      jdbc.update(
          "UPDATE %s SET expires_at = ? WHERE id IN (%s)"
              .formatted(
                  DeliveryIndex.PRIMARY.tableReference, JdbcSupport.placeholders(ids.size())),
          Stream.concat(Stream.of(now), ids.stream()).toArray());
    }
  }

  /** Finds up to {@link #CHUNK_SIZE} ids above {@code after}, in order if the state is terminal. */
  public List<Long> findIdsByState(UUID queueId, DeliveryState state, long after) {
    var ordering = state.isOpen() ? "" : "AND due_at IS NULL ORDER BY id";
    return findIds(
        DeliveryIndex.QUEUE,
        "state = ? AND lane = ? AND id > ? " + ordering + " LIMIT " + CHUNK_SIZE,
        state.name(),
        Uuids.toBytes(queueId),
        after);
  }

  public Optional<Long> findIdByKey(DeliveryKey key) {
    return findIds(
            DeliveryIndex.BY_SOURCE,
            "source_id = ? AND part = ?",
            Uuids.toBytes(key.sourceId()),
            key.part())
        .stream()
        .findAny();
  }

  public List<Long> findLeaseExpiredIds(Instant now) {
    var condition = "state = 'SENDING' AND due_at <= ? LIMIT " + CHUNK_SIZE;
    return findIds(DeliveryIndex.QUEUE, condition, JdbcSupport.toDateTime(now));
  }

  /** Scans the queue's pending rows: an index on {@code expires_at} would slow every insert. */
  public List<Long> findExpiredIds(UUID queueId, Instant now) {
    return findIds(
        DeliveryIndex.QUEUE,
        "state = 'PENDING' AND lane = ? AND expires_at <= ? LIMIT " + CHUNK_SIZE,
        Uuids.toBytes(queueId),
        JdbcSupport.toDateTime(now));
  }

  /** Finds due deliveries first, then low-priority ones up to {@code limit}. */
  public List<Long> findDueIds(UUID queueId, Instant now, int limit) {
    var due =
        new ArrayList<>(findPendingIds(queueId, LOW_PRIORITY_DUE_AT.plusSeconds(1), now, limit));
    if (due.size() < limit) {
      due.addAll(
          findPendingIds(queueId, LOW_PRIORITY_DUE_AT, LOW_PRIORITY_DUE_AT, limit - due.size()));
    }
    return due;
  }

  /** The index returns rows by {@code due_at}. An explicit ORDER BY would make MariaDB sort. */
  private List<Long> findPendingIds(UUID queueId, Instant from, Instant to, int limit) {
    return findIds(
        DeliveryIndex.QUEUE,
        "state = 'PENDING' AND lane = ? AND due_at BETWEEN ? AND ? LIMIT " + limit,
        Uuids.toBytes(queueId),
        JdbcSupport.toDateTime(from),
        JdbcSupport.toDateTime(to));
  }

  List<Long> findIds(DeliveryIndex index, String condition, Object... values) {
    return jdbc.query(
        "SELECT id FROM " + index.tableReference + " WHERE " + condition,
        (row, _) -> row.getLong(1),
        values);
  }

  public List<Delivery> findAllByIdForUpdate(List<Long> ids) {
    if (ids.isEmpty()) {
      return List.of();
    }
    return jdbc.query(
        """
        SELECT %s, CASE WHEN state = 'PENDING' THEN body END AS payload,
          body IS NOT NULL AS has_body FROM %s
        WHERE id IN (%s) ORDER BY id FOR UPDATE\
        """
            .formatted(
                COLUMNS,
                DeliveryIndex.PRIMARY.tableReference,
                JdbcSupport.placeholders(ids.size())),
        (row, _) -> {
          var delivery = mapRow(row);
          delivery.body = row.getString("payload");
          delivery.hasStoredBody = row.getBoolean("has_body");
          return delivery;
        },
        ids.toArray());
  }

  /** Saves the changed elements of {@code locked}, in the transaction that locked them. */
  public void saveAll(List<Delivery> locked) {
    var changed = locked.stream().filter(Delivery::isChanged).toList();
    if (changed.isEmpty()) {
      return;
    }
    var now = clock.instant();
    changed.forEach(delivery -> delivery.settledAt = delivery.state.isOpen() ? null : now);
    // Most rows of a batch get the same values, so one UPDATE per group is much cheaper.
    changed.stream()
        .collect(groupingBy(DeliveryRepository::toUpdateValues, mapping(Delivery::getId, toList())))
        .forEach((values, ids) ->
            jdbc.update(
                """
                UPDATE %s SET state = ?, reason = ?, due_at = ?, attempt = ?, failures = ?,
                  may_resend = ?, resent = ?, isolated_failures = ?, failed_attempt_at = ?,
                  settled_at = ?, body = CASE WHEN ? THEN NULL ELSE body END WHERE id IN (%s)\
                """
                    .formatted(
                        DeliveryIndex.PRIMARY.tableReference, JdbcSupport.placeholders(ids.size())),
                Stream.concat(values.stream(), ids.stream()).toArray()));
    saveProviderIds(changed.stream().filter(each -> each.newProviderId != null).toList());
    JdbcSupport.batchUpdate(
        jdbc,
        "UPDATE delivery SET subject = ?, body = ?, dated = ? WHERE id = ?",
        changed.stream()
            .filter(each -> each.channel == DeliveryChannel.INBOX && each.body != null)
            .toList(),
        (row, message) -> {
          row.setString(1, message.subject);
          row.setString(2, message.body);
          row.setObject(3, JdbcSupport.toDateTime(message.timestamp));
          row.setLong(4, message.id);
        });
    listeners.forEach(listener -> listener.onDeliveriesChanged(changed));
  }

  private void saveProviderIds(List<Delivery> accepted) {
    JdbcSupport.batchUpdate(
        jdbc,
        "UPDATE delivery SET provider_id = ? WHERE id = ?",
        accepted,
        (row, delivery) -> {
          row.setString(1, delivery.newProviderId);
          row.setLong(2, delivery.id);
        });
  }

  private static void bindInsert(PreparedStatement row, Delivery delivery) throws SQLException {
    row.setString(1, delivery.origin.name());
    row.setBytes(2, Uuids.toBytes(delivery.key.sourceId()));
    row.setInt(3, delivery.key.part());
    row.setBytes(4, Uuids.toBytes(delivery.queueId));
    row.setString(5, delivery.channel.name());
    row.setString(6, delivery.userId);
    row.setString(7, delivery.state.name());
    row.setString(8, delivery.reason);
    row.setObject(9, JdbcSupport.toDateTime(delivery.timestamp));
    row.setObject(10, JdbcSupport.toNullableDateTime(delivery.dueAt));
    row.setBoolean(11, delivery.mayResend);
    row.setString(12, delivery.requestId);
    row.setString(13, delivery.template);
    row.setString(14, delivery.subject);
    row.setString(15, delivery.body);
    row.setObject(16, JdbcSupport.toNullableDateTime(delivery.expiresAt));
  }

  private static List<@Nullable Object> toUpdateValues(Delivery delivery) {
    return Arrays.<@Nullable Object>asList(
        delivery.state.name(),
        delivery.reason,
        JdbcSupport.toNullableDateTime(delivery.dueAt),
        delivery.attempt,
        delivery.failures,
        delivery.mayResend,
        delivery.resent,
        delivery.isolatedFailures,
        JdbcSupport.toNullableDateTime(delivery.failedAttemptAt),
        JdbcSupport.toNullableDateTime(delivery.settledAt),
        delivery.isBodyObsolete());
  }

  static Delivery mapRow(ResultSet row) throws SQLException {
    var delivery =
        new Delivery(
            DeliveryOrigin.valueOf(row.getString("origin")),
            new DeliveryKey(Uuids.fromBytes(row.getBytes("source_id")), row.getInt("part")),
            Uuids.fromBytes(row.getBytes("lane")),
            DeliveryChannel.valueOf(row.getString("medium")),
            row.getString("user_id"),
            JdbcSupport.getInstant(row, "dated"));
    delivery.id = row.getLong("id");
    delivery.state = DeliveryState.valueOf(row.getString("state"));
    delivery.previousState = delivery.state;
    delivery.reason = row.getString("reason");
    delivery.dueAt = JdbcSupport.getNullableInstant(row, "due_at");
    delivery.expiresAt = JdbcSupport.getNullableInstant(row, "expires_at");
    delivery.attempt = row.getInt("attempt");
    delivery.failures = row.getInt("failures");
    delivery.mayResend = row.getBoolean("may_resend");
    delivery.resent = row.getBoolean("resent");
    delivery.isolatedFailures = row.getInt("isolated_failures");
    delivery.failedAttemptAt = JdbcSupport.getNullableInstant(row, "failed_attempt_at");
    delivery.settledAt = JdbcSupport.getNullableInstant(row, "settled_at");
    delivery.providerId = row.getString("provider_id");
    return delivery.withRequest(row.getString("request_id"), row.getString("template"));
  }
}
