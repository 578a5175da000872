package dev.doorbuster.stats.calendar;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.json.Json;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Converts instants to days in the shop's zone. Other code uses days only, so is DST-safe. */
@Component
public class BusinessCalendar {

  private final Clock clock;

  public BusinessCalendar(Clock clock) {
    this.clock = clock;
  }

  public static LocalDate parseDay(String field, String text) {
    try {
      return Json.parseDate(text);
    } catch (DateTimeException _) {
      throw ApiException.invalid(field, "must be a day as YYYY-MM-DD");
    }
  }

  public LocalDate getToday() {
    return LocalDate.now(clock);
  }

  public LocalDate toDay(Instant instant) {
    return LocalDate.ofInstant(instant, clock.getZone());
  }

  /** Returns {@code day}, or today if it is null. Rejects a day in the future or before 1970. */
  public LocalDate resolveWriteDay(String field, @Nullable LocalDate day) {
    var today = getToday();
    if (day == null) {
      return today;
    }
    if (day.isAfter(today)) {
      throw ApiException.unprocessable(
          "future_day",
          "%s %s is in the future: today is %s in %s"
              .formatted(field, day, today, clock.getZone()));
    }
    if (day.isBefore(LocalDate.EPOCH)) {
      throw ApiException.invalid(field, "must not be before " + LocalDate.EPOCH);
    }
    return day;
  }

  /** Validates a query's range. {@code to} defaults to today, and the length to 30 days. */
  public DayRange resolveRange(@Nullable LocalDate from, @Nullable LocalDate to) {
    var last = to == null ? getToday() : to;
    return DayRange.createValidated("", from == null ? last.minusDays(29) : from, last);
  }
}
