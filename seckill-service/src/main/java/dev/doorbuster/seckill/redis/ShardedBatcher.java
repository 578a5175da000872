package dev.doorbuster.seckill.redis;

import dev.doorbuster.platform.batch.RequestBatcher;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** One {@link RequestBatcher} for each Redis shard, so that a timeout fails only its own batch. */
public final class ShardedBatcher<I, O> {
  private final Map<String, RequestBatcher<I, O>> batchersByShard = new ConcurrentHashMap<>();
  private final RedisShards shards;
  private final Supplier<RequestBatcher<I, O>> batcherFactory;

  public ShardedBatcher(RedisShards shards, Supplier<RequestBatcher<I, O>> batcherFactory) {
    this.shards = shards;
    this.batcherFactory = batcherFactory;
  }

  public CompletableFuture<O> submit(SaleSnapshot sale, I item) {
    return batchersByShard
        .computeIfAbsent(shards.getShardId(sale), _ -> batcherFactory.get())
        .submit(item);
  }
}
