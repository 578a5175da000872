package dev.doorbuster.push.delivery;

import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.platform.paging.KeysetQuery;
import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.jdbc.DatabaseDriver;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/** Reads deliveries without locks, for the API. */
@Repository
public class DeliveryQueryRepository {

  private static final String SELECT = "SELECT " + DeliveryRepository.COLUMNS + " FROM ";

  private final JdbcTemplate jdbc;

  /** H2 reads in index order only if ORDER BY names every column; MariaDB would then sort. */
  private final List<String> stateIndexOrder;

  DeliveryQueryRepository(JdbcTemplate jdbc, @Value("${spring.datasource.url}") String url) {
    this.stateIndexOrder =
        DatabaseDriver.fromJdbcUrl(url) == DatabaseDriver.H2
            ? List.of("state", "medium", "id")
            : List.of("id");
    this.jdbc = jdbc;
  }

  /** Finds the deliveries of a single message or of an order notification. */
  public List<Delivery> findByMessageId(String messageId) {
    return Uuids.tryParse(messageId.split("\\.", 2)[0]).stream()
        .flatMap(sourceId -> findBySource("ORDER BY part LIMIT 100", sourceId).stream())
        .filter(
            each -> each.origin != DeliveryOrigin.CAMPAIGN && messageId.equals(each.getMessageId()))
        .toList();
  }

  /** Returns the deliveries in the order of {@code ids}. */
  public List<Delivery> findAllById(List<Long> ids) {
    if (ids.isEmpty()) {
      return List.of();
    }
    var sql =
        SELECT
            + DeliveryIndex.PRIMARY.tableReference
            + " WHERE id IN ("
            + JdbcSupport.placeholders(ids.size())
            + ")";
    var byId =
        jdbc.query(sql, (row, _) -> DeliveryRepository.mapRow(row), ids.toArray()).stream()
            .collect(Collectors.toMap(Delivery::getId, delivery -> delivery));
    return ids.stream()
        .filter(byId::containsKey)
        .map(id -> Objects.requireNonNull(byId.get(id)))
        .toList();
  }

  /** Finds up to {@link DeliveryRepository#CHUNK_SIZE} ids above {@code after}, in order. */
  public List<Long> findIdsByChannel(DeliveryChannel channel, DeliveryState state, long after) {
    var sql = buildIdQuery(channel, state, "> " + after, "", DeliveryRepository.CHUNK_SIZE);
    return jdbc.query(sql, (row, _) -> row.getLong(1));
  }

  /** Returns when the oldest pending delivery of {@code channel} was queued. */
  public Optional<Instant> findOldestPendingTime(DeliveryChannel channel) {
    var ids =
        jdbc.query(
            buildIdQuery(channel, DeliveryState.PENDING, "> 0", "", 1), (row, _) -> row.getLong(1));
    return findAllById(ids).stream().findAny().map(delivery -> delivery.timestamp);
  }

  CursorPage<Delivery> findPage(DeliveryFilter filter, CursorPageRequest pageRequest) {
    if (filter.userId() != null || filter.orderId() != null) {
      var query =
          buildFilteredQuery(
              filter, filter.userId() != null ? DeliveryIndex.BY_USER : DeliveryIndex.BY_SOURCE);
      if (filter.campaignId() != null) {
        query.where("origin = 'CAMPAIGN' AND source_id = ?", filter.campaignId());
      }
      return fetchPage(query, pageRequest, Delivery::getId);
    }
    return filter.campaignId() == null
        ? findPageByState(filter, pageRequest)
        : findCampaignPage(filter.campaignId(), filter, pageRequest);
  }

  /** Merges the index range of each matching state and channel, each read for one page at most. */
  private CursorPage<Delivery> findPageByState(
      DeliveryFilter filter, CursorPageRequest pageRequest) {
    var states =
        filter.state() == null ? EnumSet.allOf(DeliveryState.class) : EnumSet.of(filter.state());
    var channels =
        filter.channel() == null
            ? EnumSet.complementOf(EnumSet.of(DeliveryChannel.WEBHOOK))
            : EnumSet.of(filter.channel());
    var direction = pageRequest.newestFirst() ? " DESC" : "";
    var bound =
        pageRequest
            .afterNumber()
            .map(after -> (pageRequest.newestFirst() ? "< " : "> ") + after)
            .orElse("> 0");
    int limit = pageRequest.limit() + 1;
    var union = new StringJoiner(") UNION ALL (", "(", ")");
    for (var state : states) {
      for (var channel : channels) {
        union.add(buildIdQuery(channel, state, bound, direction, limit));
      }
    }
    var sql =
        "SELECT id FROM (%s) candidates ORDER BY id%s LIMIT %d".formatted(union, direction, limit);
    var ids = pageRequest.toPage(jdbc.query(sql, (row, _) -> row.getLong(1)), id -> id);
    return new CursorPage<>(
        findAllById(ids.items()).stream().filter(each -> states.contains(each.state)).toList(),
        ids.next());
  }

  private String buildIdQuery(
      DeliveryChannel channel, DeliveryState state, String idBound, String direction, int limit) {
    var orderBy = String.join(direction + ", ", stateIndexOrder) + direction;
    return "SELECT id FROM %s WHERE state = '%s' AND medium = '%s' AND id %s ORDER BY %s LIMIT %d"
        .formatted(
            DeliveryIndex.BY_STATE.tableReference,
            state.name(),
            channel.name(),
            idBound,
            orderBy,
            limit);
  }

  /** Each page follows an index order. Only the few {@code SENDING} rows need a sort. */
  private CursorPage<Delivery> findCampaignPage(
      UUID campaignId, DeliveryFilter filter, CursorPageRequest pageRequest) {
    var channel =
        findBySource("AND part = 0 AND origin = 'CAMPAIGN'", campaignId).stream()
            .findAny()
            .map(Delivery::getChannel)
            .orElse(null);
    if (channel == null || (filter.channel() != null && filter.channel() != channel)) {
      return new CursorPage<>(List.of(), null);
    }
    if (filter.state() == null) {
      var query =
          buildFilteredQuery(filter, DeliveryIndex.BY_SOURCE)
              .where("source_id = ?", campaignId)
              .orderPrefix("source_id")
              .orderByNumber("part");
      return fetchPage(query, pageRequest, delivery -> delivery.key.part());
    }
    var query =
        switch (filter.state()) {
          case PENDING ->
              buildFilteredQuery(filter, DeliveryIndex.BY_STATE).whereEquals("medium", channel);
          case SENDING -> buildFilteredQuery(filter, DeliveryIndex.QUEUE);
          default -> buildFilteredQuery(filter, DeliveryIndex.QUEUE).where("due_at IS NULL");
        };
    return fetchPage(query.where("lane = ?", campaignId), pageRequest, Delivery::getId);
  }

  private static KeysetQuery buildFilteredQuery(DeliveryFilter filter, DeliveryIndex index) {
    var query =
        new KeysetQuery(SELECT + index.tableReference)
            .orderByNumber("id")
            .whereEquals("user_id", filter.userId())
            .whereEquals("state", filter.state())
            .where(
                filter.channel() == null ? "medium <> ?" : "medium = ?",
                Objects.requireNonNullElse(filter.channel(), DeliveryChannel.WEBHOOK));
    return filter.orderId() == null
        ? query
        : query.where("origin = 'ORDER' AND source_id = ?", filter.orderId());
  }

  private CursorPage<Delivery> fetchPage(
      KeysetQuery query, CursorPageRequest pageRequest, Function<Delivery, Number> cursorOf) {
    return query.fetchPage(jdbc, pageRequest, (row, _) -> DeliveryRepository.mapRow(row), cursorOf);
  }

  private List<Delivery> findBySource(String sqlSuffix, UUID sourceId) {
    var sql = SELECT + DeliveryIndex.BY_SOURCE.tableReference + " WHERE source_id = ? " + sqlSuffix;
    return jdbc.query(sql, (row, _) -> DeliveryRepository.mapRow(row), Uuids.toBytes(sourceId));
  }
}
