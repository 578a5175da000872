package dev.doorbuster.stats.activity.store;

import static dev.doorbuster.stats.bitmap.RedisBitmapRepository.toBitBuffer;

import dev.doorbuster.platform.redis.LuaScripts;
import dev.doorbuster.stats.bitmap.RedisBitmapRepository;
import dev.doorbuster.stats.epoch.CacheEpochService;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.BitSetUtil;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;

/**
 * Reads and combines the bitmaps of one chunk. Redis aggregates those that are cached at the
 * required version. The others are reloaded from the database and cached for the next read.
 */
@Component
class BitmapAggregator {

  private static final RedisScript<List<Object>> AGGREGATE =
      LuaScripts.loadListScript("stats/bitmaps", "stats/aggregate");

  /** One month of daily and weekly bitmaps. Combining them blocks Redis for about 0.5 ms. */
  private static final int KEYS_PER_SCRIPT = 36;

  private static final int KEYS_PER_GET = 8;

  private final RedisBitmapRepository redis;
  private final BitmapCache cache;
  private final CacheEpochService epochs;

  BitmapAggregator(RedisBitmapRepository redis, BitmapCache cache, CacheEpochService epochs) {
    this.redis = redis;
    this.cache = cache;
    this.epochs = epochs;
  }

  enum Operation {
    AND,
    OR
  }

  /** Counts the combination of {@code combined}, and each bitmap of both lists individually. */
  AggregationResult countUsers(
      Operation operation, List<BitmapVersion> combined, List<BitmapVersion> countedOnly) {
    var versions = new LinkedHashSet<>(combined);
    versions.addAll(countedOnly);
    return aggregate(
        operation, List.copyOf(versions), combined.size(), combined.size() > KEYS_PER_SCRIPT);
  }

  /** Returns an empty set if {@code versions} is empty. */
  BitSet combineBitmaps(Operation operation, List<BitmapVersion> versions) {
    if (versions.size() == 1) {
      return BitSet.valueOf(getBitmaps(versions).getFirst());
    }
    var users = aggregate(operation, versions, versions.size(), true).users;
    return users == null ? new BitSet() : users;
  }

  /** Returns each bitmap, padded to whole longs, for {@link BitSet#valueOf(ByteBuffer)}. */
  List<ByteBuffer> getBitmaps(List<BitmapVersion> versions) {
    var epoch = epochs.getLatestEpoch();
    var bitmaps = new HashMap<BitmapKey, ByteBuffer>();
    for (var batch : versions.stream().gather(Gatherers.windowFixed(KEYS_PER_GET)).toList()) {
      var values =
          redis.getValues(batch.stream().map(version -> version.key().toRedisKey(epoch)).toList());
      var stale = new ArrayList<BitmapKey>();
      for (int i = 0; i < batch.size(); i++) {
        var value = values.get(i);
        if (value != null && RedisBitmapRepository.readVersion(value) >= batch.get(i).number()) {
          bitmaps.put(batch.get(i).key(), toBitBuffer(value));
        } else {
          stale.add(batch.get(i).key());
        }
      }
      cache
          .reloadBitmaps(stale)
          .forEach((key, users) -> bitmaps.put(key, toBitBuffer(BitSetUtil.toLongArray(users))));
    }
    return versions.stream().map(BitmapVersion::key).map(bitmaps::get).toList();
  }

  /** Counts each of {@code versions} and combines the first {@code combinedCount} of them. */
  private AggregationResult aggregate(
      Operation operation, List<BitmapVersion> versions, int combinedCount, boolean returnBitmap) {
    var epoch = epochs.getLatestEpoch();
    var result = new AggregationResult();
    for (int from = 0; from < versions.size(); from += KEYS_PER_SCRIPT) {
      var batch = versions.subList(from, Math.min(versions.size(), from + KEYS_PER_SCRIPT));
      int combinedInBatch = Math.clamp(combinedCount - from, 0, batch.size());
      var keys = RedisBitmapRepository.createScriptKeys(batch.getFirst().key().chunk());
      var arguments = new ArrayList<Object>(List.of(operation, combinedInBatch, returnBitmap));
      for (var version : batch) {
        keys.add(version.key().toRedisKey(epoch));
        arguments.add(version.number());
      }
      var reply = redis.runScript(AGGREGATE, keys, arguments);
      if (reply.getLast() instanceof byte[] value) {
        result.combineWith(operation, BitSet.valueOf(toBitBuffer(value)));
      } else if (reply.size() > batch.size()) {
        result.countFromRedis = (Long) reply.getLast();
      }
      var staleIndexes = new HashMap<BitmapKey, Integer>();
      for (int i = 0; i < batch.size(); i++) {
        result.counts.put(batch.get(i).key(), (Long) reply.get(i));
        if ((Long) reply.get(i) < 0) {
          staleIndexes.put(batch.get(i).key(), i);
        }
      }
      var reloaded = cache.reloadBitmaps(staleIndexes.keySet());
      staleIndexes.forEach((key, index) -> {
        var users = Objects.requireNonNull(reloaded.get(key));
        result.counts.put(key, users.getLongCardinality());
        if (index < combinedInBatch) {
          result.combineWith(operation, BitSetUtil.bitsetOf(users));
        }
      });
    }
    return result;
  }

  /** Accumulates the partial results from Redis and from the database. */
  static final class AggregationResult {

    private final Map<BitmapKey, Long> counts = new HashMap<>();
    private @Nullable BitSet users;
    private long countFromRedis;

    long getCount(BitmapVersion version) {
      return Objects.requireNonNull(counts.get(version.key()));
    }

    long getCombinedCount() {
      return users == null ? countFromRedis : users.cardinality();
    }

    private void combineWith(Operation operation, BitSet operand) {
      if (users == null) {
        users = operand;
      } else if (operation == Operation.AND) {
        users.and(operand);
      } else {
        users.or(operand);
      }
    }
  }
}
