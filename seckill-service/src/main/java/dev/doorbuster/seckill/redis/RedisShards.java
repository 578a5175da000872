package dev.doorbuster.seckill.redis;

import dev.doorbuster.platform.error.TransientFailureClassifier;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import io.lettuce.core.cluster.RedisClusterClient;
import io.lettuce.core.cluster.SlotHash;
import io.lettuce.core.cluster.models.partitions.Partitions;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Component;

/**
 * Maps sales to Redis Cluster masters and tracks their outages, so that one unreachable node delays
 * no sale on another. Any other deployment is a single shard.
 */
@Component
public class RedisShards {
  private static final Logger log = LoggerFactory.getLogger(RedisShards.class);

  /** For each unavailable shard, whether a probe is in flight. */
  private final Map<String, AtomicBoolean> outages = new ConcurrentHashMap<>();

  private final StringRedisTemplate redis;

  /** Lettuce updates this object in place when the topology changes. */
  private volatile @Nullable Partitions partitions;

  RedisShards(StringRedisTemplate redis) {
    this.redis = redis;
  }

  /** Never blocks. */
  String getShardId(SaleSnapshot sale) {
    var topology = partitions;
    var master =
        topology == null
            ? null
            : topology.getMasterBySlot(SlotHash.getSlot(SaleKeys.of(sale).state()));
    return master == null ? "" : master.getNodeId();
  }

  /** Never blocks. During an outage it probes the shard on another thread. */
  public boolean isAvailable(SaleSnapshot sale) {
    var probing = outages.isEmpty() ? null : outages.get(getShardId(sale));
    if (probing != null && probing.compareAndSet(false, true)) {
      Thread.startVirtualThread(() -> probeShard(sale, probing));
    }
    return probing == null;
  }

  /** Runs a command on the keys of {@code sale}, and records whether their shard responded. */
  <T> T runCommand(SaleSnapshot sale, Supplier<T> command) {
    try {
      var result = command.get();
      if (!outages.isEmpty() && outages.remove(getShardId(sale)) != null) {
        log.info("Redis is available again for sale {}", sale.name());
      }
      loadTopology();
      return result;
    } catch (RuntimeException failure) {
      if (TransientFailureClassifier.isTransient(failure)
          && outages.putIfAbsent(getShardId(sale), new AtomicBoolean()) == null) {
        log.warn("Redis is unavailable for sale {}: {}", sale.name(), failure.toString());
      }
      throw failure;
    }
  }

  /** Called after a successful command, since it would block before the first connection. */
  private void loadTopology() {
    if (partitions == null
        && redis.getConnectionFactory() instanceof LettuceConnectionFactory factory
        && factory.getNativeClient() instanceof RedisClusterClient client) {
      partitions = client.getPartitions();
    }
  }

  private void probeShard(SaleSnapshot sale, AtomicBoolean probing) {
    try {
      var _ = runCommand(sale, () -> redis.hasKey(SaleKeys.of(sale).state()));
    } catch (RuntimeException failure) {
      log.debug("Redis is still unavailable for sale {}", sale.name(), failure);
    } finally {
      probing.set(false);
    }
  }
}
