package dev.doorbuster.stats.activity.store;

import dev.doorbuster.platform.redis.LuaScripts;
import dev.doorbuster.stats.bitmap.Chunks;
import dev.doorbuster.stats.bitmap.OptionalRedisCall;
import dev.doorbuster.stats.bitmap.RedisBitmapRepository;
import dev.doorbuster.stats.config.StatsProperties;
import dev.doorbuster.stats.epoch.CacheEpoch;
import dev.doorbuster.stats.epoch.CacheEpochService;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import org.roaringbitmap.RoaringBitmap;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;

/**
 * Caches bitmaps in Redis. A cached bitmap contains every delta up to its version, but may be
 * missing or stale. Readers check the version, so a lost cache write is harmless.
 */
@Component
class BitmapCache {

  private static final RedisScript<Long> APPLY_DELTA =
      LuaScripts.loadLongScript("stats/bitmaps", "stats/apply-delta");

  private final RedisBitmapRepository redis;
  private final ActivityBitmapRepository repository;
  private final BitmapCacheEvictor evictor;
  private final CacheEpochService epochs;
  private final Duration retention;
  private final Counter reloadCounter;

  BitmapCache(
      RedisBitmapRepository redis,
      ActivityBitmapRepository repository,
      BitmapCacheEvictor evictor,
      CacheEpochService epochs,
      StatsProperties properties,
      MeterRegistry meters) {
    this.redis = redis;
    this.repository = repository;
    this.evictor = evictor;
    this.epochs = epochs;
    this.retention = properties.redisRetention();
    this.reloadCounter = meters.counter("doorbuster.activity.reloads");
  }

  /** Applies committed {@code deltas} to the cache, so that the next read needs no reload. */
  void applyDeltas(CacheEpoch epoch, List<BitmapDelta> deltas) {
    OptionalRedisCall.tryRun(() -> sendDeltas(epoch, deltas));
  }

  /**
   * Caches bitmaps from the database, and returns them because eviction can be immediate. A bitmap
   * that was deleted concurrently is empty.
   */
  Map<BitmapKey, RoaringBitmap> reloadBitmaps(Collection<BitmapKey> keys) {
    if (keys.isEmpty()) {
      return Map.of();
    }
    var epoch = epochs.getLatestEpoch();
    var bitmaps = repository.loadBitmaps(keys);
    // Publishes the sequences of the writes that were just loaded, before Redis reflects them.
    epochs.validateAllCaches();
    var usersByKey = new HashMap<BitmapKey, RoaringBitmap>();
    keys.forEach(key -> usersByKey.put(key, new RoaringBitmap()));
    var sizes = new HashMap<String, Long>();
    bitmaps.forEach((key, bitmap) -> {
      var redisKey = key.toRedisKey(epoch);
      long size = redis.putBitmap(redisKey, bitmap.version().number(), bitmap.users(), retention);
      sizes.put(redisKey, size);
      usersByKey.put(key, bitmap.users());
    });
    evictor.admitKeys(sizes);
    reloadCounter.increment(keys.size());
    return usersByKey;
  }

  private void sendDeltas(CacheEpoch epoch, List<BitmapDelta> deltas) {
    epochs.publishSequences();
    deltas.stream()
        .filter(BitmapCache::shouldCache)
        .gather(Gatherers.windowFixed(64))
        .forEach(batch -> {
          var increasedSizes = new HashMap<String, Long>();
          Chunks.mapConcurrently(batch, delta -> sendDelta(epoch, delta))
              .forEach(increasedSizes::putAll);
          evictor.admitKeys(increasedSizes);
        });
  }

  /**
   * Version 1 creates a Redis key, which before any read is worthwhile only for a dense daily
   * bitmap. All-users bitmaps are rarely read, so they are cached only by a reload.
   */
  private static boolean shouldCache(BitmapDelta delta) {
    var key = delta.version().key();
    boolean denseDay =
        !key.weekly() && delta.users().getCardinality() > RedisBitmapRepository.MAX_SPARSE_USERS;
    return !key.event().equals(BitmapKey.ALL_USERS_EVENT)
        && (delta.version().number() > 1 || denseDay);
  }

  /** Returns the Redis key and its new size if the value grew, or else an empty map. */
  private Map<String, Long> sendDelta(CacheEpoch epoch, BitmapDelta delta) {
    var key = delta.version().key();
    var scriptKeys = RedisBitmapRepository.createScriptKeys(key.chunk());
    scriptKeys.add(key.toRedisKey(epoch));
    var arguments =
        RedisBitmapRepository.buildPatchArguments(
            delta.users(), delta.version().number(), retention.toMillis());
    long size = redis.runScript(APPLY_DELTA, scriptKeys, arguments);
    return size > 0 ? Map.of(key.toRedisKey(epoch), size) : Map.of();
  }
}
