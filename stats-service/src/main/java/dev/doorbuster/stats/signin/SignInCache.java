package dev.doorbuster.stats.signin;

import dev.doorbuster.platform.redis.LuaScripts;
import dev.doorbuster.stats.bitmap.Chunks;
import dev.doorbuster.stats.bitmap.OptionalRedisCall;
import dev.doorbuster.stats.bitmap.RedisBitmapRepository;
import dev.doorbuster.stats.calendar.BusinessCalendar;
import dev.doorbuster.stats.epoch.CacheEpoch;
import dev.doorbuster.stats.epoch.CacheEpochService;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;

/**
 * Caches each user's sign-in bitmap in Redis, after a header with its epoch and first day.
 *
 * <p>Only a bitmap that contains today is used: an ordinary sign-in cannot change it, so it needs
 * no version check, even if Redis rolled it back. A backfill, an import or an erasure can change
 * it, and therefore advances the epoch.
 */
@Component
class SignInCache {
  private static final RedisScript<Long> PUT = LuaScripts.loadLongScript("stats/put-sign-ins");

  /** About one visit, which bounds Redis memory by the users who are present. */
  private static final Duration TIME_TO_LIVE = Duration.ofMinutes(10);

  /** A script's keys must share a hash tag, so a batch takes at most this many calls. */
  private static final int HASH_TAG_COUNT = 4;

  private static final int HEADER_BYTES = 2 * Long.BYTES + Integer.BYTES;

  private final RedisBitmapRepository redis;
  private final CacheEpochService epochs;
  private final BusinessCalendar calendar;

  SignInCache(RedisBitmapRepository redis, CacheEpochService epochs, BusinessCalendar calendar) {
    this.redis = redis;
    this.epochs = epochs;
    this.calendar = calendar;
  }

  /** Returns the complete bitmaps that Redis has for {@code userIds}, or none if it is down. */
  Map<String, SignInBitmap> findBitmaps(List<String> userIds) {
    return OptionalRedisCall.tryCall(() -> readBitmaps(userIds)).orElse(Map.of());
  }

  /** Caches committed {@code bitmaps}, which were selected after {@code epoch} was read. */
  void putBitmaps(CacheEpoch epoch, Map<String, SignInBitmap> bitmaps) {
    var today = calendar.getToday();
    var entriesByHashTag =
        bitmaps.entrySet().stream()
            .filter(entry -> entry.getValue().containsDay(today))
            .collect(Collectors.groupingBy(entry -> computeHashTag(entry.getKey())));
    if (!entriesByHashTag.isEmpty()) {
      OptionalRedisCall.tryRun(() -> {
        epochs.validateAllCaches();
        Chunks.mapConcurrently(entriesByHashTag.values(), entries -> writeBitmaps(epoch, entries));
      });
    }
  }

  void deleteBitmap(String userId) {
    OptionalRedisCall.tryRun(() -> redis.deleteKeys(List.of(buildKey(userId))));
  }

  private Map<String, SignInBitmap> readBitmaps(List<String> userIds) {
    var epoch = epochs.getLeasedEpoch();
    var values = redis.getValues(userIds.stream().map(SignInCache::buildKey).toList());
    var today = calendar.getToday();
    var bitmaps = new HashMap<String, SignInBitmap>();
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i) == null) {
        continue;
      }
      var value = ByteBuffer.wrap(values.get(i));
      if (value.getLong() == epoch.generation() && value.getLong() == epoch.signIns()) {
        int firstDay = value.getInt();
        var bitmap = new SignInBitmap(firstDay, value);
        if (bitmap.containsDay(today)) {
          bitmaps.put(userIds.get(i), bitmap);
        }
      }
    }
    return bitmaps;
  }

  private long writeBitmaps(CacheEpoch epoch, List<Map.Entry<String, SignInBitmap>> entries) {
    var keys = new ArrayList<String>();
    var arguments = new ArrayList<Object>(List.of(TIME_TO_LIVE.toMillis()));
    for (var entry : entries) {
      var bits = entry.getValue().toBytes();
      keys.add(buildKey(entry.getKey()));
      arguments.add(
          ByteBuffer.allocate(HEADER_BYTES + bits.length)
              .putLong(epoch.generation())
              .putLong(epoch.signIns())
              .putInt(entry.getValue().getFirstDay())
              .put(bits)
              .array());
    }
    return redis.runScript(PUT, keys, arguments);
  }

  private static String buildKey(String userId) {
    return "stats:{sign-in-" + computeHashTag(userId) + "}:" + userId;
  }

  private static int computeHashTag(String userId) {
    return Math.floorMod(userId.hashCode(), HASH_TAG_COUNT);
  }
}
