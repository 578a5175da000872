package dev.doorbuster.stats.calendar;

import dev.doorbuster.platform.error.ApiException;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;

/** A range of days. Both bounds are inclusive. */
public record DayRange(LocalDate from, LocalDate to) {

  /** A little over ten years. */
  public static final int MAX_DAYS = 3700;

  /**
   * Validates a range from a request.
   *
   * @param path the prefix of the field names {@code from} and {@code to} in an error
   */
  public static DayRange createValidated(String path, LocalDate from, LocalDate to) {
    var range = new DayRange(from, to);
    if (from.isAfter(to)) {
      throw ApiException.invalid(
          path + "from", "%s is after to %s: the range is reversed".formatted(from, to));
    }
    if (range.countDays() > MAX_DAYS) {
      throw createLimitError(
          "the range %sfrom %s to %s has %d days, and the limit is %d"
              .formatted(path, from, to, range.countDays(), MAX_DAYS));
    }
    return range;
  }

  public static ApiException createLimitError(String detail) {
    return ApiException.unprocessable("limit", detail);
  }

  public int countDays() {
    return (int) ChronoUnit.DAYS.between(from, to) + 1;
  }
}
