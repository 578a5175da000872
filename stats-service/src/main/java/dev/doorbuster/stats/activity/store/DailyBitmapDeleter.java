package dev.doorbuster.stats.activity.store;

import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.stats.epoch.CacheEpochService;
import dev.doorbuster.stats.epoch.Sequence;
import java.util.List;
import java.util.stream.Gatherers;
import org.roaringbitmap.RoaringBitmap;
import org.springframework.stereotype.Component;

/** Deletes a daily bitmap, and recomputes the weekly and all-users bitmaps that include it. */
@Component
class DailyBitmapDeleter {
  private static final int WEEKS_PER_QUERY = 16;

  private final ActivityBitmapRepository repository;
  private final CacheEpochService epochs;

  DailyBitmapDeleter(ActivityBitmapRepository repository, CacheEpochService epochs) {
    this.repository = repository;
    this.epochs = epochs;
  }

  /**
   * Returns the number of users that {@code dayKey} had. Every write to the chunk locks its
   * all-users bitmap, so none can commit between reading the other bitmaps and the replacement.
   */
  @RetryableTransactional
  long deleteBitmap(BitmapKey dayKey) {
    if (loadUnion(List.of(dayKey)).isEmpty()) {
      return 0;
    }
    var epoch = epochs.validateLocalCaches();
    var weekKey = dayKey.toWeekKey();
    var allUsersKey = BitmapKey.forAllUsers(dayKey.chunk());
    repository.lockBitmaps(List.of(dayKey, weekKey, allUsersKey));

    var deletedUsers = loadUnion(List.of(dayKey));
    long deletedCount = deletedUsers.getLongCardinality();
    repository.replaceBitmap(dayKey, new RoaringBitmap());
    var weekDays =
        weekKey
            .day()
            .datesUntil(weekKey.day().plusWeeks(1))
            .map(day -> new BitmapKey(dayKey.event(), dayKey.chunk(), day));
    repository.replaceBitmap(weekKey, loadUnion(weekDays.toList()));

    removeUsersWithActivity(deletedUsers, dayKey.chunk());
    var allUsers = loadUnion(List.of(allUsersKey));
    allUsers.andNot(deletedUsers);
    repository.replaceBitmap(allUsersKey, allUsers);
    epochs.recordInvalidation(epoch, Sequence.DELETION);
    return deletedCount;
  }

  private void removeUsersWithActivity(RoaringBitmap users, int chunk) {
    repository.findWeekKeys(chunk).stream()
        .gather(Gatherers.windowFixed(WEEKS_PER_QUERY))
        .takeWhile(_ -> !users.isEmpty())
        .forEach(weekKeys -> users.andNot(loadUnion(weekKeys)));
  }

  private RoaringBitmap loadUnion(List<BitmapKey> keys) {
    var union = new RoaringBitmap();
    repository.loadBitmaps(keys).values().forEach(bitmap -> union.or(bitmap.users()));
    return union;
  }
}
