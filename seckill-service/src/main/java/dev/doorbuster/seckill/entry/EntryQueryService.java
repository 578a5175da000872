package dev.doorbuster.seckill.entry;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.seckill.redis.QueuedEntry;
import dev.doorbuster.seckill.redis.RedisSaleRepository;
import dev.doorbuster.seckill.sale.SaleCache;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import dev.doorbuster.seckill.sale.SaleTerms;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.util.StringUtils;

/** Reads one entry, or lists a sale's entries by position: persisted ones, then queued ones. */
@Service
class EntryQueryService {

  /** The state column has no index, so each statement scans at most this many positions. */
  private static final long SCAN_RANGE_SIZE = 500_000;

  private static final ApiException TOO_MANY_POLLS =
      ApiException.unavailable("too many concurrent long polls");

  private final SaleCache cache;
  private final EntryRepository entries;
  private final RedisSaleRepository redisSales;
  private final EntryLookupService lookup;
  private final WaitlistPositionService positions;
  private final LongPollRegistry longPolls;

  EntryQueryService(
      SaleCache cache,
      EntryRepository entries,
      RedisSaleRepository redisSales,
      EntryLookupService lookup,
      WaitlistPositionService positions,
      LongPollRegistry longPolls) {
    this.cache = cache;
    this.entries = entries;
    this.redisSales = redisSales;
    this.lookup = lookup;
    this.positions = positions;
    this.longPolls = longPolls;
  }

  CompletableFuture<EntryResponse> awaitEntry(String saleId, String userId, int waitSeconds) {
    if (waitSeconds > 0 && longPolls.isFull()) {
      throw TOO_MANY_POLLS;
    }
    return cache
        .getAsync(saleId)
        .thenCompose(s -> awaitEntry(new EntryKey(s, userId), waitSeconds));
  }

  private CompletableFuture<EntryResponse> awaitEntry(EntryKey key, int waitSeconds) {
    return lookup
        .findPersistedOrQueued(key)
        .thenApply(e -> e.orElseThrow(() -> ApiException.notFound("entry of user", key.userId())))
        .thenCompose(e -> longPolls.awaitEntry(key, e, waitSeconds, EntryQueryService::isDecided));
  }

  private static boolean isDecided(EntryResponse entry) {
    return entry.state() != EntryState.QUEUED
        && (entry.state() != EntryState.WON || entry.orderId() != null);
  }

  /** With {@code latestOnly}, superseded attempts are removed from the page, which can empty it. */
  CursorPage<EntryResponse> findPage(
      String saleId,
      @Nullable EntryState state,
      @Nullable String sku,
      boolean latestOnly,
      CursorPageRequest pageRequest) {
    boolean descending = pageRequest.newestFirst();
    long startPosition = pageRequest.afterNumber().orElse(descending ? Long.MAX_VALUE : 0);
    if (startPosition < 0) {
      throw CursorPageRequest.invalidCursor();
    }
    int limit = pageRequest.limit() + 1;
    var entriesByPosition = new TreeMap<Long, EntryResponse>();
    var sale = cache.loadOrThrow(saleId);
    var skus = sale.terms().items().stream().map(SaleTerms.Item::sku).toList();
    var filter = new EntryFilter(state, StringUtils.hasLength(sku) ? skus.indexOf(sku) : null);
    // The queue is read first, so an entry that is persisted concurrently is not missed.
    if (!sale.archived() && (state == null || state == EntryState.QUEUED)) {
      for (var queued : findQueued(sale, filter.itemIndex(), startPosition, limit, descending)) {
        entriesByPosition.put(queued.position(), EntryResponse.fromQueued(sale, queued));
      }
      sale = cache.loadOrThrow(saleId);
    }
    if (state != EntryState.QUEUED) {
      for (var entry :
          positions.toResponses(findPersisted(sale, filter, startPosition, limit, descending))) {
        entriesByPosition.put(entry.position(), entry);
      }
    }
    var sorted = descending ? entriesByPosition.descendingMap() : entriesByPosition;
    var page = pageRequest.toPage(List.copyOf(sorted.values()), EntryResponse::position);
    return latestOnly ? removeSupersededAttempts(sale, page) : page;
  }

  private CursorPage<EntryResponse> removeSupersededAttempts(
      SaleSnapshot sale, CursorPage<EntryResponse> page) {
    var latestByKey =
        entries.findByKeys(
            page.items().stream()
                .map(entry -> new EntryKey(sale, entry.userId()))
                .distinct()
                .toList());
    var items =
        page.items().stream()
            .filter(entry -> {
              var latest = latestByKey.get(new EntryKey(sale, entry.userId()));
              return latest == null || latest.attempt() <= entry.attempt();
            })
            .toList();
    return new CursorPage<>(items, page.next());
  }

  private List<QueuedEntry> findQueued(
      SaleSnapshot sale,
      @Nullable Integer itemIndex,
      long startPosition,
      int limit,
      boolean descending) {
    long cursor = descending ? startPosition : Math.max(startPosition, sale.lastPosition());
    int pageSize = itemIndex == null ? limit : Math.max(limit, CursorPageRequest.MAX_LIMIT);
    var found = new ArrayList<QueuedEntry>();
    while (true) {
      var page = redisSales.findQueued(sale, cursor, pageSize, descending);
      page.stream()
          .filter(entry -> entry.position() > sale.lastPosition())
          .filter(entry -> itemIndex == null || entry.itemIndex() == itemIndex)
          .forEach(found::add);
      if (found.size() >= limit || page.size() < pageSize) {
        return found;
      }
      cursor = (descending ? page.getFirst() : page.getLast()).position();
    }
  }

  private List<EntryRow> findPersisted(
      SaleSnapshot sale, EntryFilter filter, long startPosition, int limit, boolean descending) {
    long endPosition = sale.lastPosition() + 1;
    long cursor = Math.min(startPosition, endPosition);
    var rows = new ArrayList<EntryRow>();
    while (rows.size() < limit && (descending ? cursor > 1 : cursor < endPosition)) {
      long low = descending ? cursor - SCAN_RANGE_SIZE - 1 : cursor;
      long high = descending ? cursor : Math.min(endPosition, cursor + SCAN_RANGE_SIZE + 1);
      rows.addAll(
          entries.findByPositionRange(sale, low, high, filter, limit - rows.size(), descending));
      cursor += descending ? -SCAN_RANGE_SIZE : SCAN_RANGE_SIZE;
    }
    return rows;
  }
}
