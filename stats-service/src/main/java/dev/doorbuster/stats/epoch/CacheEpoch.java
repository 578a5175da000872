package dev.doorbuster.stats.epoch;

import dev.doorbuster.stats.bitmap.RedisBitmapRepository;

/**
 * The values of the {@link Sequence}s on which caches depend. A cache entry belongs to the epoch
 * that was read before its data, and is not used once the relevant values have changed.
 */
public record CacheEpoch(long generation, long deletion, long hiddenUsers, long signIns) {
  /** The epoch of a database without a restore, a deletion or an erasure. */
  public static final CacheEpoch INITIAL = new CacheEpoch(0, 0, 0, 0);

  /** Returns the Redis key of an activity bitmap, whose versions restart after a deletion. */
  public String buildActivityKey(int chunk, String name) {
    return RedisBitmapRepository.buildKey(chunk, toPrefix(generation) + toPrefix(deletion) + name);
  }

  /** Returns the Redis key of a presence bitmap, whose offsets a restore can reassign. */
  public String buildPresenceKey(int chunk, String name) {
    return RedisBitmapRepository.buildKey(chunk, toPrefix(generation) + name);
  }

  /** Returns the later epoch. Within a generation, no value decreases. */
  CacheEpoch mergeWith(CacheEpoch other) {
    if (generation != other.generation) {
      return generation > other.generation ? this : other;
    }
    return new CacheEpoch(
        generation,
        Math.max(deletion, other.deletion),
        Math.max(hiddenUsers, other.hiddenUsers),
        Math.max(signIns, other.signIns));
  }

  private static String toPrefix(long value) {
    return value == 0 ? "" : value + ":";
  }
}
