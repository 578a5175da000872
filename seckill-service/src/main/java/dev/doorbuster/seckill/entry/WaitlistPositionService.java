package dev.doorbuster.seckill.entry;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.UUID;
import java.util.stream.LongStream;
import org.springframework.stereotype.Service;

/**
 * Adds waitlist positions to entries. A long waitlist's sort keys are cached for a second, so that
 * polling buyers cost one scan each second, however many they are.
 */
@Service
class WaitlistPositionService {
  private static final int MIN_CACHED_LENGTH = 1000;

  private record WaitlistId(UUID saleId, int itemIndex) {}

  /** The head of one waitlist, loaded as far as it has been needed. */
  private final class SortKeys {
    private long[] keys = new long[0];
    private long loadedUpTo;

    synchronized int loadUpTo(WaitlistId id, long sortKey) {
      if (sortKey > loadedUpTo) {
        var more = waitlist.findSortKeys(id.saleId, id.itemIndex, loadedUpTo, sortKey);
        keys = LongStream.concat(Arrays.stream(keys), more).toArray();
        loadedUpTo = sortKey;
      }
      return keys.length;
    }

    synchronized long getPosition(long sortKey) {
      int index = Arrays.binarySearch(keys, sortKey);
      return index >= 0 ? index + 1L : -index;
    }
  }

  private final Cache<WaitlistId, SortKeys> cache =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(1)).executor(Runnable::run).build();
  private final WaitlistRepository waitlist;

  WaitlistPositionService(WaitlistRepository waitlist) {
    this.waitlist = waitlist;
  }

  List<EntryResponse> toResponses(Collection<EntryRow> rows) {
    var lastSortKeys = new HashMap<WaitlistId, Long>();
    for (var row : rows) {
      if (row.state() == EntryState.WAITLISTED) {
        lastSortKeys.merge(toWaitlistId(row), row.getWaitlistOrder(), Math::max);
      }
    }
    var loaded = new HashMap<WaitlistId, SortKeys>();
    lastSortKeys.forEach((id, lastSortKey) -> {
      var keys = cache.get(id, _ -> new SortKeys());
      if (keys.loadUpTo(id, lastSortKey) < MIN_CACHED_LENGTH) {
        cache.invalidate(id);
      }
      loaded.put(id, keys);
    });
    return rows.stream()
        .map(row -> {
          var keys = row.state() == EntryState.WAITLISTED ? loaded.get(toWaitlistId(row)) : null;
          return row.toResponse(keys == null ? null : keys.getPosition(row.getWaitlistOrder()));
        })
        .toList();
  }

  private static WaitlistId toWaitlistId(EntryRow row) {
    return new WaitlistId(row.key().sale().id(), row.itemIndex());
  }
}
