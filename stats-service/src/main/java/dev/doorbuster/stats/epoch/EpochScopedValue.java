package dev.doorbuster.stats.epoch;

import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** An in-process cache that is created again when the generation or one other sequence changes. */
public final class EpochScopedValue<T> {
  private record Entry<T>(long generation, long sequenceValue, T value) {}

  private final ToLongFunction<CacheEpoch> sequence;
  private final Supplier<T> factory;
  private volatile @Nullable Entry<T> entry;

  public EpochScopedValue(ToLongFunction<CacheEpoch> sequence, Supplier<T> factory) {
    this.sequence = sequence;
    this.factory = factory;
  }

  public T getValue(CacheEpoch epoch) {
    long sequenceValue = sequence.applyAsLong(epoch);
    var current = entry;
    if (current == null
        || current.generation() != epoch.generation()
        || current.sequenceValue() != sequenceValue) {
      // No lock: the factory may wait for a connection that another caller's transaction holds.
      current = new Entry<>(epoch.generation(), sequenceValue, factory.get());
      entry = current;
    }
    return current.value();
  }
}
