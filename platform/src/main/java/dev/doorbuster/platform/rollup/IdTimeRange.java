package dev.doorbuster.platform.rollup;

import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.platform.persistence.Uuids;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A half-open range of the millisecond timestamps in UUIDv7 ids.
 *
 * @param endMillis exclusive; {@link #MAX_MILLIS} if there is no upper bound
 */
public record IdTimeRange(long startMillis, long endMillis) {

  private static final long MAX_MILLIS = 1L << 48;

  public static final IdTimeRange ALL = new IdTimeRange(0, MAX_MILLIS);

  /** Creates the range for the query parameters {@code since} and {@code until}. */
  public static IdTimeRange of(@Nullable Instant since, @Nullable Instant until) {
    if (since != null && until != null && until.isBefore(since)) {
      throw new InvalidFieldException("until", "must not be before since");
    }
    return new IdTimeRange(
        since == null ? 0 : Math.clamp(since.toEpochMilli(), 0, MAX_MILLIS - 1),
        until == null ? MAX_MILLIS : Math.clamp(until.toEpochMilli(), 0, MAX_MILLIS));
  }

  /** Passes a condition on the column {@code id}, and its parameter, for each finite bound. */
  public void forEachIdCondition(BiConsumer<String, UUID> consumer) {
    if (startMillis > 0) {
      consumer.accept("id >= ?", Uuids.lowerBoundAt(Instant.ofEpochMilli(startMillis)));
    }
    if (endMillis < MAX_MILLIS) {
      consumer.accept("id < ?", Uuids.lowerBoundAt(Instant.ofEpochMilli(endMillis)));
    }
  }

  boolean isEmpty() {
    return startMillis >= endMillis;
  }

  /**
   * Returns the largest subrange whose bounds are multiples of {@code 1 << shift}, or an empty
   * range at the end of this one.
   */
  IdTimeRange alignInward(int shift) {
    long start = Math.ceilDiv(startMillis, 1L << shift) << shift;
    long end = (endMillis >> shift) << shift;
    return start < end ? new IdTimeRange(start, end) : new IdTimeRange(endMillis, endMillis);
  }

  /** Returns the non-empty parts of this range before and after {@code inner}. */
  List<IdTimeRange> subtractRange(IdTimeRange inner) {
    return Stream.of(
            new IdTimeRange(startMillis, inner.startMillis),
            new IdTimeRange(inner.endMillis, endMillis))
        .filter(part -> !part.isEmpty())
        .toList();
  }
}
