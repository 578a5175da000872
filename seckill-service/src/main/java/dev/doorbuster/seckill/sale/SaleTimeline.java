package dev.doorbuster.seckill.sale;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/**
 * Stored entries and wins over time. The interval doubles whenever there would be more than {@link
 * #MAX_POINTS} points, so the size is bounded. An interval without activity has no point.
 */
public record SaleTimeline(long intervalSeconds, List<Point> points) {
  static final int MAX_POINTS = 100;
  static final SaleTimeline EMPTY = new SaleTimeline(1, List.of());

  /** The activity of the interval that starts at {@code epochSecond}. */
  public record Point(long epochSecond, long entries, long wins) {}

  SaleTimeline addActivity(Instant time, long entries, long wins) {
    var all = new ArrayList<>(points);
    all.add(new Point(time.getEpochSecond(), entries, wins));
    for (long interval = intervalSeconds; ; interval *= 2) {
      var merged = new TreeMap<Long, Point>();
      for (var point : all) {
        long start = point.epochSecond - point.epochSecond % interval;
        merged.merge(
            start,
            new Point(start, point.entries, point.wins),
            (a, b) -> new Point(start, a.entries + b.entries, a.wins + b.wins));
      }
      if (merged.size() <= MAX_POINTS) {
        return new SaleTimeline(interval, List.copyOf(merged.values()));
      }
    }
  }
}
