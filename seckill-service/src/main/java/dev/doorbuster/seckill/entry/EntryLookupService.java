package dev.doorbuster.seckill.entry;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.stream.Collectors.groupingBy;

import dev.doorbuster.platform.batch.ItemResult;
import dev.doorbuster.platform.batch.RequestBatcher;
import dev.doorbuster.platform.batch.RequestBatcherFactory;
import dev.doorbuster.seckill.redis.QueuedEntry;
import dev.doorbuster.seckill.redis.RedisSaleRepository;
import dev.doorbuster.seckill.redis.RedisShards;
import dev.doorbuster.seckill.redis.ShardedBatcher;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Service;

/** Finds one entry without blocking. Concurrent lookups are batched on one connection. */
@Service
public class EntryLookupService {
  private record QueuedLookup(EntryKey key, int attempt) {
    String getEntrantId() {
      return QueuedEntry.formatEntrantId(key.userId(), attempt);
    }
  }

  private final EntryRepository entries;
  private final WaitlistPositionService positions;
  private final RedisSaleRepository redisSales;
  private final RequestBatcher<EntryKey, Optional<EntryResponse>> persistedBatcher;
  private final ShardedBatcher<QueuedLookup, Optional<EntryResponse>> queuedBatcher;

  EntryLookupService(
      EntryRepository entries,
      WaitlistPositionService positions,
      RedisSaleRepository redisSales,
      RedisShards shards,
      RequestBatcherFactory batchers) {
    this.entries = entries;
    this.positions = positions;
    this.redisSales = redisSales;
    this.persistedBatcher =
        batchers.start("persisted-entries", EntryRepository.MAX_KEYS, this::loadPersisted);
    this.queuedBatcher =
        new ShardedBatcher<>(
            shards, () -> batchers.start("queued-entries", 1000, this::loadQueued));
  }

  public CompletableFuture<Optional<EntryResponse>> findPersisted(EntryKey key) {
    return persistedBatcher.submit(key);
  }

  /** Queries the database first, so that a persisted entry is readable while Redis is down. */
  public CompletableFuture<Optional<EntryResponse>> findPersistedOrQueued(EntryKey key) {
    return findPersisted(key).thenCompose(entry -> findQueuedSuccessor(key, entry));
  }

  private CompletableFuture<Optional<EntryResponse>> findQueuedSuccessor(
      EntryKey key, Optional<EntryResponse> persisted) {
    var sale = key.sale();
    if (sale.archived()) {
      return completedFuture(persisted);
    }
    if (persisted.isEmpty()) {
      return queuedBatcher.submit(sale, new QueuedLookup(key, 1));
    }
    var entry = persisted.get();
    if (!entry.state().isFinal() || entry.attempt() >= sale.terms().maxAttempts()) {
      return completedFuture(persisted);
    }
    return queuedBatcher
        .submit(sale, new QueuedLookup(key, entry.attempt() + 1))
        .thenApply(queued -> queued.or(() -> persisted))
        .exceptionally(_ -> persisted);
  }

  private List<ItemResult<Optional<EntryResponse>>> loadPersisted(List<EntryKey> keys) {
    var rows = List.copyOf(entries.findByKeys(keys).values());
    var responses = positions.toResponses(rows);
    var found = new HashMap<EntryKey, EntryResponse>();
    for (int i = 0; i < rows.size(); i++) {
      found.put(rows.get(i).key(), responses.get(i));
    }
    return toResults(keys, found);
  }

  private List<ItemResult<Optional<EntryResponse>>> loadQueued(List<QueuedLookup> lookups) {
    var found = new HashMap<QueuedLookup, EntryResponse>();
    for (var group : lookups.stream().collect(groupingBy(e -> e.key.sale().id())).values()) {
      var sale = group.getFirst().key.sale();
      for (var entry :
          redisSales.findAdmitted(sale, group.stream().map(QueuedLookup::getEntrantId).toList())) {
        found.put(
            new QueuedLookup(new EntryKey(sale, entry.userId()), entry.attempt()),
            EntryResponse.fromQueued(sale, entry));
      }
    }
    return toResults(lookups, found);
  }

  private static <K> List<ItemResult<Optional<EntryResponse>>> toResults(
      List<K> keys, Map<K, EntryResponse> found) {
    return keys.stream().map(e -> ItemResult.success(Optional.ofNullable(found.get(e)))).toList();
  }
}
