package dev.doorbuster.stats.report;

import dev.doorbuster.stats.calendar.DayRange;
import dev.doorbuster.stats.calendar.Granularity;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;

/**
 * Accumulates the retention counts of concurrently processed chunks. Cohorts and return periods
 * share one numbering, in which 0 is the period that contains the start of the range.
 */
final class RetentionTable {

  private static final int MAX_VALUES = 250_000;

  private final Granularity granularity;
  private final int periodCount;
  private final List<DayRange> cohorts;
  private final List<DayRange> returns;
  private final AtomicLongArray sizes;
  private final AtomicLongArray returned;

  RetentionTable(DayRange range, Granularity granularity, int periodCount, LocalDate today) {
    this.granularity = granularity;
    this.periodCount = periodCount;
    cohorts = granularity.splitRange(range);
    if (cohorts.size() * periodCount > MAX_VALUES) {
      throw DayRange.createLimitError(
          "%d cohorts by %d periods exceed the limit of %d values; reduce the range or periods"
              .formatted(cohorts.size(), periodCount, MAX_VALUES));
    }
    var lastDay = granularity.getPeriodStart(range.to(), periodCount).minusDays(1);
    returns =
        granularity.splitRange(
            new DayRange(
                granularity.getPeriodStart(range.from(), 0),
                lastDay.isAfter(today) ? today : lastDay));
    sizes = new AtomicLongArray(cohorts.size());
    returned = new AtomicLongArray(cohorts.size() * periodCount);
  }

  record RetentionCohort(String period, long size, List<Long> returned) {}

  /** Returns each cohort's days, clipped to the range. */
  List<DayRange> getCohorts() {
    return cohorts;
  }

  /** Returns unclipped periods, except that the last ends no later than today. */
  List<DayRange> getReturnPeriods() {
    return returns;
  }

  /** Returns the exclusive index of the last return period in the row of {@code cohort}. */
  int getRowEnd(int cohort) {
    return Math.min(returns.size(), cohort + periodCount);
  }

  void addSize(int cohort, long userCount) {
    sizes.addAndGet(cohort, userCount);
  }

  void addReturned(int cohort, int period, long userCount) {
    returned.addAndGet(toFlatIndex(cohort, period), userCount);
  }

  List<RetentionCohort> getRows() {
    return IntStream.range(0, cohorts.size()).mapToObj(this::buildRow).toList();
  }

  private RetentionCohort buildRow(int cohort) {
    return new RetentionCohort(
        granularity.formatPeriod(cohorts.get(cohort).from()),
        sizes.get(cohort),
        IntStream.range(cohort, getRowEnd(cohort))
            .mapToObj(period -> returned.get(toFlatIndex(cohort, period)))
            .toList());
  }

  private int toFlatIndex(int cohort, int period) {
    return cohort * periodCount + period - cohort;
  }
}
