package dev.doorbuster.stats.activity.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.doorbuster.platform.redis.LuaScripts;
import dev.doorbuster.stats.bitmap.RedisBitmapRepository;
import dev.doorbuster.stats.config.StatsProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;

/**
 * Keeps the cached bitmaps of all replicas within {@code redis-budget}. Eviction is FIFO, which
 * unlike LRU needs no write on a read. A bitmap whose queue entry is lost still expires by TTL.
 */
@Component
class BitmapCacheEvictor {

  private static final RedisScript<List<Object>> ADMIT =
      LuaScripts.loadListScript("stats/bitmaps", "stats/admit");
  private static final List<String> QUEUE_KEYS = List.of("stats:budget");

  /** Memory for a key's name, its TTL and its queue entry. */
  private static final int KEY_OVERHEAD_BYTES = 640;

  private static final int EVICTIONS_PER_SCRIPT = 500;

  private final RedisBitmapRepository redis;
  private final long budgetBytes;

  BitmapCacheEvictor(RedisBitmapRepository redis, StatsProperties properties) {
    this.redis = redis;
    this.budgetBytes = properties.redisBudget().toBytes();
  }

  /** Enqueues the keys with their new {@code sizes}, and evicts the oldest beyond the budget. */
  void admitKeys(Map<String, Long> sizes) {
    var arguments = new ArrayList<Object>();
    sizes.forEach((key, size) -> arguments.addAll(List.of(key, size + KEY_OVERHEAD_BYTES)));
    for (boolean hasMore = !arguments.isEmpty(); hasMore; arguments.clear()) {
      arguments.addAll(0, List.of(budgetBytes, EVICTIONS_PER_SCRIPT));
      var evicted = redis.runScript(ADMIT, QUEUE_KEYS, arguments);
      if (!evicted.isEmpty()) {
        redis.deleteKeys(evicted.stream().map(key -> new String((byte[]) key, UTF_8)).toList());
      }
      hasMore = evicted.size() == EVICTIONS_PER_SCRIPT;
    }
  }
}
