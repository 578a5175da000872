package dev.doorbuster.seckill.sale;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import dev.doorbuster.platform.batch.ItemResult;
import dev.doorbuster.platform.batch.RequestBatcher;
import dev.doorbuster.platform.batch.RequestBatcherFactory;
import dev.doorbuster.platform.error.ApiException;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * This process's latest snapshot of each sale. Reconciliation refreshes active sales, which stay
 * cached during a database outage. An archived sale expires after one second.
 */
@Component
public class SaleCache {

  private static final long ARCHIVED_TTL_NANOS = Duration.ofSeconds(1).toNanos();

  /** A sale that replaces a deleted one has a greater id, and its versions start again. */
  private static final Comparator<SaleSnapshot> AGE_ORDER =
      Comparator.comparing(SaleSnapshot::id).thenComparingLong(SaleSnapshot::version);

  private record CacheEntry(SaleSnapshot sale, long cachedAtNanos) {

    boolean isExpired() {
      return sale.archived() && System.nanoTime() - cachedAtNanos > ARCHIVED_TTL_NANOS;
    }
  }

  private final Map<String, CacheEntry> entriesByName = new ConcurrentHashMap<>();
  private final SaleRepository sales;
  private final SaleNameIndex nameIndex;
  private final RequestBatcher<String, SaleSnapshot> loadBatcher;

  SaleCache(SaleRepository sales, SaleNameIndex nameIndex, RequestBatcherFactory batchers) {
    this.sales = sales;
    this.nameIndex = nameIndex;
    this.loadBatcher = batchers.start("sale-loads", 500, this::loadBatch);
  }

  /** Never blocks. An unknown sale fails the future with a 404. */
  public CompletableFuture<SaleSnapshot> getAsync(String name) {
    var sale = getIfPresent(name);
    return sale == null ? reloadAsync(name) : completedFuture(sale);
  }

  /** Like {@link #getAsync}, but most unknown names cost no query; see {@link SaleNameIndex}. */
  public CompletableFuture<SaleSnapshot> getAnonymouslyAsync(String name) {
    return nameIndex.shouldLookUp(name)
        ? getAsync(name)
        : failedFuture(ApiException.notFound("sale", name).toCompletionException());
  }

  public CompletableFuture<SaleSnapshot> reloadAsync(String name) {
    return loadBatcher.submit(name);
  }

  public @Nullable SaleSnapshot getIfPresent(String name) {
    var entry = entriesByName.get(name);
    return entry == null || entry.isExpired() ? null : entry.sale();
  }

  /** Queries the database on the calling thread. */
  public @Nullable SaleSnapshot load(String name) {
    return load(Set.of(name)).get(name);
  }

  public SaleSnapshot loadOrThrow(String name) {
    return requireFound(name, load(name));
  }

  /** Caches a committed snapshot, unless a newer version is cached. */
  public void put(SaleSnapshot sale) {
    put(sale, null);
  }

  public void evict(String name) {
    entriesByName.remove(name);
  }

  public List<SaleSnapshot> getActiveSales() {
    entriesByName.values().removeIf(CacheEntry::isExpired);
    return entriesByName.values().stream()
        .map(CacheEntry::sale)
        .filter(sale -> !sale.archived())
        .toList();
  }

  private List<ItemResult<SaleSnapshot>> loadBatch(List<String> names) {
    var loaded = load(Set.copyOf(names));
    return names.stream()
        .map(name -> ItemResult.of(() -> requireFound(name, loaded.get(name))))
        .toList();
  }

  public Map<String, SaleSnapshot> load(Set<String> names) {
    var previousEntries = new HashMap<String, CacheEntry>();
    names.forEach(name -> previousEntries.put(name, entriesByName.get(name)));
    var loaded = sales.findAllByName(names).stream().collect(toMap(SaleSnapshot::name, identity()));
    previousEntries.forEach((name, outdated) -> {
      var sale = loaded.get(name);
      if (sale != null) {
        put(sale, outdated);
      } else if (outdated != null) {
        entriesByName.remove(name, outdated);
      }
    });
    return loaded;
  }

  /** Replaces {@code outdated} whatever its version, since a restored backup lowers versions. */
  private void put(SaleSnapshot sale, @Nullable CacheEntry outdated) {
    nameIndex.addName(sale.name());
    entriesByName.merge(
        sale.name(),
        new CacheEntry(sale, System.nanoTime()),
        (old, next) ->
            old.equals(outdated) || AGE_ORDER.compare(old.sale(), sale) <= 0 ? next : old);
  }

  private static SaleSnapshot requireFound(String name, @Nullable SaleSnapshot sale) {
    if (sale == null) {
      throw ApiException.notFound("sale", name);
    }
    return sale;
  }
}
