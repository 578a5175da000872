package dev.doorbuster.stats.bitmap;

import dev.doorbuster.platform.bulkhead.WorkloadContext;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Gatherers;
import org.roaringbitmap.RoaringBitmap;

/** Partitions user indexes into chunks, which keeps Redis commands short and shards the keys. */
public final class Chunks {

  /** Just under 2^20, so that a full chunk and its headers fill one of Redis's 128 KB blocks. */
  public static final int USERS_PER_CHUNK = 1_048_000;

  private Chunks() {}

  /** Groups {@code indexes} into offsets by chunk, skipping negative ones (unknown users). */
  public static SortedMap<Integer, RoaringBitmap> splitIndexes(int[] indexes) {
    var sizes = new int[Arrays.stream(indexes).max().orElse(0) / USERS_PER_CHUNK + 1];
    for (int index : indexes) {
      if (index >= 0) {
        sizes[index / USERS_PER_CHUNK]++;
      }
    }
    var offsets = new int[sizes.length][];
    Arrays.setAll(offsets, chunk -> new int[sizes[chunk]]);
    for (int index : indexes) {
      if (index >= 0) {
        offsets[index / USERS_PER_CHUNK][--sizes[index / USERS_PER_CHUNK]] =
            index % USERS_PER_CHUNK;
      }
    }
    var chunks = new TreeMap<Integer, RoaringBitmap>();
    for (int chunk = 0; chunk < offsets.length; chunk++) {
      if (offsets[chunk].length > RedisBitmapRepository.MAX_SPARSE_USERS) {
        chunks.put(chunk, RoaringBitmap.bitmapOfUnordered(offsets[chunk]));
      } else if (offsets[chunk].length > 0) {
        chunks.put(chunk, RoaringBitmap.bitmapOf(offsets[chunk]));
      }
    }
    return chunks;
  }

  /** Maps up to six items concurrently, to overlap work in the JVM, the database and Redis. */
  public static <T, R> List<R> mapConcurrently(Collection<T> items, Function<T, R> mapper) {
    if (items.size() < 2) {
      return items.stream().map(mapper).toList();
    }
    // Without the caller's workload, a report would use the connections of background jobs.
    var context = WorkloadContext.getCurrent();
    Function<T, R> task =
        item -> {
          context.attach();
          return mapper.apply(item);
        };
    return items.stream().gather(Gatherers.mapConcurrent(6, task)).toList();
  }
}
