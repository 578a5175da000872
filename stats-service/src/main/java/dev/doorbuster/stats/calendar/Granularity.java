package dev.doorbuster.stats.calendar;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.List;

/** The length of a report's periods. Weeks are ISO 8601's, from Monday. */
public enum Granularity {
  DAY(ChronoUnit.DAYS, day -> day),
  WEEK(ChronoUnit.WEEKS, DayOfWeek.MONDAY),
  MONTH(ChronoUnit.MONTHS, TemporalAdjusters.firstDayOfMonth()),
  YEAR(ChronoUnit.YEARS, TemporalAdjusters.firstDayOfYear());

  private final ChronoUnit unit;

  @SuppressWarnings("ImmutableEnumChecker") // Adjusters have no state.
  private final TemporalAdjuster toStart;

  Granularity(ChronoUnit unit, TemporalAdjuster toStart) {
    this.unit = unit;
    this.toStart = toStart;
  }

  /** Returns the first day of the period {@code periodOffset} periods after that of {@code day}. */
  public LocalDate getPeriodStart(LocalDate day, int periodOffset) {
    return day.with(toStart).plus(periodOffset, unit);
  }

  /** Returns the periods that overlap {@code range}, clipped to it. */
  public List<DayRange> splitRange(DayRange range) {
    var periods = new ArrayList<DayRange>();
    for (var day = range.from(); !day.isAfter(range.to()); day = getPeriodStart(day, 1)) {
      var end = getPeriodStart(day, 1).minusDays(1);
      periods.add(new DayRange(day, end.isAfter(range.to()) ? range.to() : end));
    }
    return periods;
  }

  /** Formats the period that contains {@code day}, such as {@code 2026-W53}. */
  public String formatPeriod(LocalDate day) {
    return switch (this) {
      case DAY -> day.toString();
      case WEEK -> DateTimeFormatter.ISO_WEEK_DATE.format(day).substring(0, 8);
      case MONTH -> day.toString().substring(0, 7);
      case YEAR -> day.toString().substring(0, 4);
    };
  }
}
