package dev.doorbuster.stats.presence;

import dev.doorbuster.platform.batch.ItemResult;
import dev.doorbuster.platform.batch.RequestBatcher;
import dev.doorbuster.platform.batch.RequestBatcherFactory;
import dev.doorbuster.platform.redis.LuaScripts;
import dev.doorbuster.stats.activity.store.ActivityEvent;
import dev.doorbuster.stats.activity.store.ActivityQueryService;
import dev.doorbuster.stats.activity.store.ActivityWriter;
import dev.doorbuster.stats.activity.store.BitmapUpdateBatch;
import dev.doorbuster.stats.bitmap.Chunks;
import dev.doorbuster.stats.bitmap.RedisBitmapRepository;
import dev.doorbuster.stats.calendar.BusinessCalendar;
import dev.doorbuster.stats.config.StatsProperties;
import dev.doorbuster.stats.epoch.CacheEpoch;
import dev.doorbuster.stats.epoch.CacheEpochService;
import dev.doorbuster.stats.userindex.UserIndexService;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.roaringbitmap.RoaringBitmap;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Service;

/**
 * Tracks presence in time buckets of a quarter of {@code presence-timeout}, by Redis's clock. A
 * heartbeat sets a bit in the current bucket, which expires four buckets after its end. The online
 * users are the union of the live buckets.
 */
@Service
public class PresenceService {

  private static final RedisScript<Long> HEARTBEAT =
      LuaScripts.loadLongScript("stats/bitmaps", "stats/heartbeat");
  private static final RedisScript<Long> SIGN_OFF =
      LuaScripts.loadLongScript("stats/bitmaps", "stats/sign-off");
  private static final RedisScript<List<Object>> ONLINE =
      LuaScripts.loadListScript("stats/bitmaps", "stats/online");
  private static final RedisScript<List<Object>> LOOK_UP =
      LuaScripts.loadListScript("stats/bitmaps", "stats/look-up");
  private static final int BUCKETS_PER_TIMEOUT = 4;
  private static final int LIVE_BUCKETS = BUCKETS_PER_TIMEOUT + 1;
  private static final int MAX_BATCH_SIZE = 2000;

  private final RedisBitmapRepository redis;
  private final UserIndexService userIndex;
  private final ActivityWriter activityWriter;
  private final ActivityQueryService activityQueries;
  private final CacheEpochService epochs;
  private final BusinessCalendar calendar;
  private final long bucketMillis;
  private final RequestBatcher<String, Boolean> heartbeatBatcher;
  private final RequestBatcher<String, Boolean> signOffBatcher;
  private final RequestBatcher<String, Boolean> lookupBatcher;

  PresenceService(
      RedisBitmapRepository redis,
      UserIndexService userIndex,
      ActivityWriter activityWriter,
      ActivityQueryService activityQueries,
      CacheEpochService epochs,
      BusinessCalendar calendar,
      StatsProperties properties,
      RequestBatcherFactory batcherFactory) {
    this.redis = redis;
    this.userIndex = userIndex;
    this.activityWriter = activityWriter;
    this.activityQueries = activityQueries;
    this.epochs = epochs;
    this.calendar = calendar;
    this.bucketMillis = Math.ceilDiv(properties.presenceTimeout().toMillis(), BUCKETS_PER_TIMEOUT);
    heartbeatBatcher =
        batcherFactory.start("heartbeats", MAX_BATCH_SIZE, ids -> updateUsers(ids, true));
    signOffBatcher =
        batcherFactory.start("sign-offs", MAX_BATCH_SIZE, ids -> updateUsers(ids, false));
    lookupBatcher = batcherFactory.start("presence-look-ups", MAX_BATCH_SIZE, this::lookUpBatch);
  }

  /** Completes with {@code online} when the batch that contains the update has been applied. */
  CompletableFuture<Boolean> submitUpdate(String userId, boolean online) {
    return (online ? heartbeatBatcher : signOffBatcher).submit(userId);
  }

  /** Completes with whether the user is online. */
  CompletableFuture<Boolean> submitLookup(String userId) {
    return lookupBatcher.submit(userId);
  }

  public void signOffUser(String userId) {
    updateUsers(List.of(userId), false);
  }

  /** Records heartbeats if {@code online} is set, or else sign-offs. */
  List<ItemResult<Boolean>> updateUsers(List<String> userIds, boolean online) {
    var epoch = epochs.getLeasedOrLatestEpoch();
    if (online) {
      var indexes = userIndex.assignIndexes(epoch, userIds);
      // Activity is recorded first, so that every online user is also in the all-users bitmap.
      activityWriter.recordActivity(
          epoch,
          new BitmapUpdateBatch().addUsers(ActivityEvent.ACTIVE, calendar.getToday(), indexes));
      epochs.publishSequences();
      applyPatches(epoch, HEARTBEAT, indexes, bucketMillis, LIVE_BUCKETS);
    } else {
      applyPatches(epoch, SIGN_OFF, userIndex.findIndexes(epoch, userIds));
    }
    return Collections.nCopies(userIds.size(), ItemResult.success(online));
  }

  /** Returns the {@code userIds} that are online, in the same order. */
  List<String> filterOnline(List<String> userIds) {
    var epoch = epochs.getLeasedOrLatestEpoch();
    var indexes = userIndex.findIndexes(epoch, userIds);
    var usersByChunk = Chunks.splitIndexes(indexes);
    var online = new BitSet[usersByChunk.isEmpty() ? 0 : usersByChunk.lastKey() + 1];
    Chunks.mapConcurrently(
        usersByChunk.entrySet(),
        chunk -> online[chunk.getKey()] = lookUpUsers(epoch, chunk.getKey(), chunk.getValue()));
    var onlineIds = new ArrayList<String>();
    for (int i = 0; i < indexes.length; i++) {
      int chunk = indexes[i] / Chunks.USERS_PER_CHUNK;
      if (indexes[i] >= 0 && online[chunk].get(indexes[i] % Chunks.USERS_PER_CHUNK)) {
        onlineIds.add(userIds.get(i));
      }
    }
    return onlineIds;
  }

  long countOnline() {
    var chunks = activityQueries.findChunks();
    var epoch = epochs.getLatestEpoch();
    return Chunks.mapConcurrently(
            chunks,
            chunk ->
                redis.runScript(ONLINE, createBucketKeys(epoch, chunk.index()), List.of(false)))
        .stream()
        .flatMap(List::stream)
        .mapToLong(count -> (Long) count)
        .sum();
  }

  public BitSet getOnlineUsers(CacheEpoch epoch, int chunk) {
    var union = redis.runScript(ONLINE, createBucketKeys(epoch, chunk), List.of(true));
    return union.isEmpty()
        ? new BitSet()
        : BitSet.valueOf(RedisBitmapRepository.toBitBuffer((byte[]) union.getFirst()));
  }

  private List<ItemResult<Boolean>> lookUpBatch(List<String> userIds) {
    var onlineIds = new HashSet<>(filterOnline(userIds));
    return userIds.stream().map(id -> ItemResult.success(onlineIds.contains(id))).toList();
  }

  /** Returns a set that is accurate for {@code users} and may contain other online users. */
  private BitSet lookUpUsers(CacheEpoch epoch, int chunk, RoaringBitmap users) {
    if (users.getCardinality() > RedisBitmapRepository.MAX_SPARSE_USERS) {
      return getOnlineUsers(epoch, chunk);
    }
    var offsets = RedisBitmapRepository.toRedisOffsets(users);
    var reply = redis.runScript(LOOK_UP, createBucketKeys(epoch, chunk), offsets);
    var online = new BitSet();
    for (int i = reply.size() - 1; i >= 0; i--) {
      online.set(users.select(i), (Long) reply.get(i) == 1);
    }
    return online;
  }

  private void applyPatches(
      CacheEpoch epoch, RedisScript<Long> script, int[] indexes, Object... arguments) {
    Chunks.mapConcurrently(
        Chunks.splitIndexes(indexes).entrySet(),
        chunk -> {
          var patch = RedisBitmapRepository.buildPatchArguments(chunk.getValue(), arguments);
          return redis.runScript(script, createBucketKeys(epoch, chunk.getKey()), patch);
        });
  }

  /** Uses one key more than {@code LIVE_BUCKETS}, so no key is reused just as it expires. */
  private static List<String> createBucketKeys(CacheEpoch epoch, int chunk) {
    var keys = RedisBitmapRepository.createScriptKeys(chunk);
    for (int bucket = 0; bucket <= LIVE_BUCKETS; bucket++) {
      keys.add(epoch.buildPresenceKey(chunk, "online:" + bucket));
    }
    return keys;
  }
}
