package dev.doorbuster.stats.activity.store;

import static dev.doorbuster.stats.activity.store.BitmapAggregator.Operation.AND;
import static dev.doorbuster.stats.activity.store.BitmapAggregator.Operation.OR;

import dev.doorbuster.platform.error.ExceptionTranslator;
import dev.doorbuster.stats.bitmap.Chunks;
import dev.doorbuster.stats.bitmap.RedisBitmapRepository;
import dev.doorbuster.stats.calendar.DayRange;
import dev.doorbuster.stats.calendar.Granularity;
import dev.doorbuster.stats.epoch.CacheEpochService;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.temporal.ChronoUnit;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.springframework.stereotype.Service;

/**
 * The read API for all reports. Each query runs chunk by chunk: it selects the current bitmap
 * versions from the database, and then reads bitmaps of at least those versions through the cache.
 */
@Service
public class ActivityQueryService {

  private static final int KEYS_PER_QUERY = 2000;

  /** Processing a chunk needs up to 25 MB, so this bounds the heap for any number of reports. */
  private final Semaphore chunkPermits = new Semaphore(8, true);

  private final ActivityBitmapRepository repository;
  private final BitmapAggregator aggregator;
  private final CacheEpochService epochs;

  ActivityQueryService(
      ActivityBitmapRepository repository, BitmapAggregator aggregator, CacheEpochService epochs) {
    this.repository = repository;
    this.aggregator = aggregator;
    this.epochs = epochs;
  }

  /** A chunk that has users, with the current version of its all-users bitmap. */
  public record Chunk(int index, BitmapVersion allUsers) {}

  /**
   * The users who did {@code event} on any day of {@code range}, or on each if {@code everyDay}.
   */
  public record ActivityFilter(String event, DayRange range, boolean everyDay) {}

  /** The number of users in each period, and of distinct users in all periods. */
  public record UserCounts(List<Long> byPeriod, long distinct) {}

  /** Validates the caches, and returns the chunks that have users, in ascending order. */
  public List<Chunk> findChunks() {
    epochs.validateAllCaches();
    return repository.findAllUsersVersions().stream()
        .map(version -> new Chunk(version.key().chunk(), version))
        .toList();
  }

  /** Adds up {@code counter} over {@code chunks}, which are disjoint and processed concurrently. */
  public long sumOverChunks(List<Chunk> chunks, ToLongFunction<Chunk> counter) {
    return sumConcurrently(chunks, counter);
  }

  /** Runs {@code action} for all chunks, concurrently. */
  public void forEachChunk(Consumer<Chunk> action) {
    sumOverChunks(
        findChunks(),
        chunk -> {
          action.accept(chunk);
          return 0;
        });
  }

  /** Runs {@code task} while holding a chunk permit, or fails with 503 if none becomes free. */
  public <R> R callWithPermit(Supplier<R> task) {
    try {
      if (!chunkPermits.tryAcquire(2, TimeUnit.SECONDS)) {
        throw ExceptionTranslator.OVERLOADED;
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw ExceptionTranslator.OVERLOADED;
    }
    try {
      return task.get();
    } finally {
      chunkPermits.release();
    }
  }

  /** Returns the users of {@code chunk} who have any recorded activity. */
  public BitSet findAllUsers(Chunk chunk) {
    return aggregator.combineBitmaps(OR, List.of(chunk.allUsers()));
  }

  public BitSet findUsers(Chunk chunk, ActivityFilter filter) {
    var versions = findVersions(chunk, filter.event(), filter.range());
    return aggregator.combineBitmaps(
        filter.everyDay() ? AND : OR, selectOperands(versions, filter));
  }

  /** Counts inside Redis, so cached bitmaps are not transferred. */
  public long countUsers(List<Chunk> chunks, ActivityFilter filter) {
    var operation = filter.everyDay() ? AND : OR;
    return sumOverVersions(
        chunks,
        filter.event(),
        filter.range(),
        versions ->
            aggregator
                .countUsers(operation, selectOperands(versions, filter), List.of())
                .getCombinedCount());
  }

  public UserCounts countUsersByPeriod(String event, DayRange range, Granularity granularity) {
    var periods = granularity.splitRange(range);
    var counts = new AtomicLongArray(periods.size());
    long distinct =
        sumOverVersions(
            findChunks(),
            event,
            range,
            versions ->
                granularity == Granularity.DAY
                    ? addDailyCounts(versions, range, counts)
                    : addPeriodCounts(versions, periods, counts));
    return new UserCounts(
        IntStream.range(0, periods.size()).mapToObj(counts::get).toList(), distinct);
  }

  /** Returns, for each of the ascending {@code periods}, the bitmaps whose union is its users. */
  public List<List<BitmapVersion>> findPeriodVersions(
      Chunk chunk, String event, List<DayRange> periods) {
    if (periods.isEmpty()) {
      return List.of();
    }
    var range = new DayRange(periods.getFirst().from(), periods.getLast().to());
    return periods.stream().map(findVersions(chunk, event, range)::getCoveringVersions).toList();
  }

  /**
   * Returns the users of each period from {@link #findPeriodVersions} as 32-bit words. Reuses the
   * entries of {@code loaded} and adds the missing ones to it.
   */
  public List<int[]> loadPeriodUsers(
      List<List<BitmapVersion>> periods, Map<List<BitmapVersion>, int[]> loaded) {
    var singleVersions =
        periods.stream()
            .filter(versions -> versions.size() == 1 && !loaded.containsKey(versions))
            .map(List::getFirst)
            .toList();
    var bitmaps = aggregator.getBitmaps(singleVersions);
    for (int i = 0; i < singleVersions.size(); i++) {
      loaded.put(List.of(singleVersions.get(i)), toIntArray(bitmaps.get(i)));
    }
    return periods.stream().map(period -> loaded.computeIfAbsent(period, this::loadUnion)).toList();
  }

  private int[] loadUnion(List<BitmapVersion> versions) {
    var words = aggregator.combineBitmaps(OR, versions).toLongArray();
    return toIntArray(RedisBitmapRepository.toBitBuffer(words));
  }

  /** Returns the chunk's distinct count. A daily count is cached in its bitmap's header. */
  private long addDailyCounts(BitmapVersionIndex versions, DayRange range, AtomicLongArray counts) {
    var days = versions.getDailyVersions(range);
    var result = aggregator.countUsers(OR, versions.getCoveringVersions(range), days);
    for (var day : days) {
      int dayIndex = (int) ChronoUnit.DAYS.between(range.from(), day.key().day());
      counts.addAndGet(dayIndex, result.getCount(day));
    }
    return result.getCombinedCount();
  }

  /** Returns the chunk's distinct count. */
  private long addPeriodCounts(
      BitmapVersionIndex versions, List<DayRange> periods, AtomicLongArray counts) {
    var union = new BitSet();
    for (int i = 0; i < periods.size(); i++) {
      var users = aggregator.combineBitmaps(OR, versions.getCoveringVersions(periods.get(i)));
      counts.addAndGet(i, users.cardinality());
      union.or(users);
    }
    return union.cardinality();
  }

  private BitmapVersionIndex findVersions(Chunk chunk, String event, DayRange range) {
    return repository.findVersionIndexes(event, List.of(chunk.index()), range).getFirst();
  }

  /** Like {@link #sumOverChunks}, but selects the versions of many chunks in one query. */
  private long sumOverVersions(
      List<Chunk> chunks,
      String event,
      DayRange range,
      ToLongFunction<BitmapVersionIndex> counter) {
    return chunks.stream()
        .map(Chunk::index)
        .gather(Gatherers.windowFixed(Math.ceilDiv(KEYS_PER_QUERY, range.countDays())))
        .mapToLong(
            batch -> sumConcurrently(repository.findVersionIndexes(event, batch, range), counter))
        .sum();
  }

  private <T> long sumConcurrently(List<T> items, ToLongFunction<T> counter) {
    var counts =
        Chunks.mapConcurrently(items, item -> callWithPermit(() -> counter.applyAsLong(item)));
    return counts.stream().mapToLong(Long::longValue).sum();
  }

  /** With {@code everyDay}, a day without a bitmap makes the intersection empty. */
  private static List<BitmapVersion> selectOperands(
      BitmapVersionIndex versions, ActivityFilter filter) {
    if (!filter.everyDay()) {
      return versions.getCoveringVersions(filter.range());
    }
    var days = versions.getDailyVersions(filter.range());
    return days.size() == filter.range().countDays() ? days : List.of();
  }

  private static int[] toIntArray(ByteBuffer bitmap) {
    var words = new int[bitmap.remaining() / Integer.BYTES];
    bitmap.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
    return words;
  }
}
