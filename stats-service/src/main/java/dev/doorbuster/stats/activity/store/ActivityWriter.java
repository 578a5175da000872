package dev.doorbuster.stats.activity.store;

import static dev.doorbuster.stats.bitmap.RedisBitmapRepository.MAX_SPARSE_USERS;

import com.github.benmanes.caffeine.cache.Caffeine;
import dev.doorbuster.stats.bitmap.Chunks;
import dev.doorbuster.stats.epoch.CacheEpoch;
import dev.doorbuster.stats.epoch.CacheEpochService;
import dev.doorbuster.stats.epoch.EpochScopedValue;
import dev.doorbuster.stats.userindex.UserIndexService;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.roaringbitmap.RoaringBitmap;
import org.springframework.stereotype.Component;

/** Records activity idempotently. A write joins the current transaction if there is one. */
@Component
public class ActivityWriter {

  /** Bounds a transaction, so that a history import does not block current writes on its locks. */
  private static final int DAILY_KEYS_PER_TRANSACTION = 300;

  private final UserIndexService userIndex;
  private final ActivityBitmapRepository repository;
  private final BitmapCache cache;
  private final HiddenUserRepository hiddenUsers;
  private final CacheEpochService epochs;
  private final Counter recordedCounter;

  /**
   * Bits that this process has committed. These are not written again, so only a user's first
   * heartbeat of a day changes the database. The values are mutable: access them only inside {@code
   * compute} methods, which lock the entry.
   */
  private final EpochScopedValue<Map<BitmapKey, RoaringBitmap>> committedBits =
      new EpochScopedValue<>(
          CacheEpoch::deletion,
          () ->
              Caffeine.newBuilder()
                  .maximumWeight(32 << 20)
                  .weigher((BitmapKey _, RoaringBitmap users) -> users.getSizeInBytes() + 1024)
                  .executor(Runnable::run)
                  .<BitmapKey, RoaringBitmap>build()
                  .asMap());

  ActivityWriter(
      UserIndexService userIndex,
      ActivityBitmapRepository repository,
      BitmapCache cache,
      HiddenUserRepository hiddenUsers,
      CacheEpochService epochs,
      MeterRegistry meters) {
    this.userIndex = userIndex;
    this.repository = repository;
    this.cache = cache;
    this.hiddenUsers = hiddenUsers;
    this.epochs = epochs;
    this.recordedCounter = meters.counter("doorbuster.activity.marks");
  }

  public void recordActivity(Collection<ActivityEvent> activities) {
    recordActivity(epochs.validateLocalCaches(), activities);
  }

  public void recordActivity(CacheEpoch epoch, Collection<ActivityEvent> activities) {
    forEachBatch(epoch, activities, batch -> recordActivity(epoch, batch));
  }

  public void recordActivity(BitmapUpdateBatch batch) {
    recordActivity(epochs.validateLocalCaches(), batch);
  }

  /** Records {@code batch}, whose user indexes belong to {@code epoch}. */
  public void recordActivity(CacheEpoch epoch, BitmapUpdateBatch batch) {
    appendBits(epoch, batch);
    unhideActiveUsers(epoch, batch);
  }

  /** Records activity from before its users' erasure: reports count it, and they stay hidden. */
  public void recordErasedActivity(Collection<ActivityEvent> activities) {
    var epoch = epochs.validateLocalCaches();
    forEachBatch(epoch, activities, batch -> appendBits(epoch, batch));
  }

  private void forEachBatch(
      CacheEpoch epoch, Collection<ActivityEvent> activities, Consumer<BitmapUpdateBatch> action) {
    record EventDay(String event, LocalDate day) {}
    var userIdsByEventDay =
        new TreeMap<EventDay, List<String>>(
            Comparator.comparing(EventDay::day).thenComparing(EventDay::event));
    for (var activity : activities) {
      userIdsByEventDay
          .computeIfAbsent(new EventDay(activity.event(), activity.day()), _ -> new ArrayList<>())
          .addAll(activity.userIds());
    }
    var allUserIds = new ArrayList<String>();
    userIdsByEventDay.values().forEach(allUserIds::addAll);
    var indexes = userIndex.assignIndexes(epoch, allUserIds);
    var batch = new BitmapUpdateBatch();
    int from = 0;
    for (var group : userIdsByEventDay.entrySet()) {
      int to = from + group.getValue().size();
      batch.addUsers(
          group.getKey().event(), group.getKey().day(), Arrays.copyOfRange(indexes, from, to));
      from = to;
      if (batch.getUsersByKey().size() >= DAILY_KEYS_PER_TRANSACTION) {
        action.accept(batch);
        batch = new BitmapUpdateBatch();
      }
    }
    action.accept(batch);
  }

  /**
   * Writes the weekly and all-users bitmaps of each new daily bit, even if they already have it:
   * their locks exclude a concurrent deletion of another day, which could be clearing it.
   */
  private void appendBits(CacheEpoch epoch, BitmapUpdateBatch batch) {
    var committed = committedBits.getValue(epoch);
    var additions = new HashMap<BitmapKey, RoaringBitmap>();
    batch
        .getUsersByKey()
        .forEach((dayKey, users) -> {
          var newUsers = subtractCommittedBits(committed, dayKey, users);
          if (!newUsers.isEmpty()) {
            additions.put(dayKey, newUsers);
            for (var key : List.of(dayKey.toWeekKey(), BitmapKey.forAllUsers(dayKey.chunk()))) {
              additions.computeIfAbsent(key, _ -> new RoaringBitmap()).or(newUsers);
            }
          }
        });
    var omitted = new HashMap<BitmapKey, RoaringBitmap>();
    for (var addition : additions.entrySet()) {
      var users = addition.getValue();
      if (!addition.getKey().isDaily() && users.getCardinality() > MAX_SPARSE_USERS) {
        var reduced = subtractCommittedBits(committed, addition.getKey(), users);
        reduced.add(users.first());
        if (reduced.getCardinality() < users.getCardinality()) {
          omitted.put(addition.getKey(), users);
          addition.setValue(reduced);
        }
      }
    }
    if (!additions.isEmpty()) {
      repository.appendReducedDeltas(
          epoch,
          additions,
          omitted,
          deltas -> {
            cache.applyDeltas(epoch, deltas);
            deltas.forEach(delta -> addCommittedBits(committed, delta));
          });
    }
  }

  private static RoaringBitmap subtractCommittedBits(
      Map<BitmapKey, RoaringBitmap> committed, BitmapKey key, RoaringBitmap users) {
    var newUsers = users.clone();
    committed.computeIfPresent(
        key,
        (_, committedUsers) -> {
          newUsers.andNot(committedUsers);
          return committedUsers;
        });
    return newUsers;
  }

  private void addCommittedBits(Map<BitmapKey, RoaringBitmap> committed, BitmapDelta delta) {
    var key = delta.version().key();
    committed.compute(
        key,
        (_, existing) -> {
          var users = existing == null ? new RoaringBitmap() : existing;
          users.or(delta.users());
          return users;
        });
    if (key.isDaily()) {
      recordedCounter.increment(delta.users().getCardinality());
    }
  }

  private void unhideActiveUsers(CacheEpoch epoch, BitmapUpdateBatch batch) {
    var hiddenByChunk = hiddenUsers.getUsersByChunk(epoch);
    batch
        .getUsersByKey()
        .forEach((dayKey, users) -> {
          var hidden = hiddenByChunk.get(dayKey.chunk());
          if (hidden != null && RoaringBitmap.intersects(hidden, users)) {
            var indexes =
                RoaringBitmap.and(hidden, users).stream()
                    .mapToObj(offset -> dayKey.chunk() * Chunks.USERS_PER_CHUNK + offset);
            hiddenUsers.unhideUsers(epoch, indexes.toList(), dayKey.day());
          }
        });
  }
}
