package dev.doorbuster.stats.activity.store;

import dev.doorbuster.stats.bitmap.OptionalRedisCall;
import dev.doorbuster.stats.bitmap.RedisBitmapRepository;
import dev.doorbuster.stats.epoch.CacheEpoch;
import dev.doorbuster.stats.epoch.CacheEpochService;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Deletes one day of one event, with a transaction for each chunk so that locks are brief. */
@Service
public class ActivityDeletionService {
  private final ActivityBitmapRepository repository;
  private final DailyBitmapDeleter deleter;
  private final RedisBitmapRepository redis;

  ActivityDeletionService(
      ActivityBitmapRepository repository,
      DailyBitmapDeleter deleter,
      RedisBitmapRepository redis) {
    this.repository = repository;
    this.deleter = deleter;
    this.redis = redis;
  }

  /** Returns the number of users who had {@code event} on {@code day}. */
  public long deleteDay(String event, LocalDate day) {
    long deletedCount = 0;
    var redisKeys = new ArrayList<String>();
    for (var allUsers : repository.findAllUsersVersions()) {
      var dayKey = new BitmapKey(event, allUsers.key().chunk(), day);
      deletedCount += deleter.deleteBitmap(dayKey);
      // A replica that does not read epochs uses these keys, and their versions may restart at 1.
      Stream.of(dayKey, dayKey.toWeekKey(), allUsers.key())
          .forEach(key -> redisKeys.add(key.toRedisKey(CacheEpoch.INITIAL)));
    }
    if (deletedCount > 0) {
      OptionalRedisCall.tryRun(() -> redis.deleteKeys(redisKeys));
      // Under an earlier lease, a heartbeat would skip a deleted bit as already committed.
      CacheEpochService.createLeaseExpiryFuture().join();
    }
    return deletedCount;
  }
}
