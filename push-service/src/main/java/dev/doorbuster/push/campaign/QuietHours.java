package dev.doorbuster.push.campaign;

import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.events.validation.Validation;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Optional;

/** A daily interval in the recipient's time zone without sends. It may cross midnight. */
public record QuietHours(String from, String to) {
  public QuietHours {
    validateTime("from", from);
    validateTime("to", to);
    if (from.equals(to)) {
      throw new InvalidFieldException("to", "must differ from from");
    }
  }

  /** Returns the end of the interval that contains {@code now}, or empty if there is none. */
  public Optional<Instant> findEnd(Instant now, ZoneId zone) {
    var start = LocalTime.parse(from);
    var end = LocalTime.parse(to);
    var local = now.atZone(zone);
    boolean afterStart = !local.toLocalTime().isBefore(start);
    boolean beforeEnd = local.toLocalTime().isBefore(end);
    if (start.isBefore(end) ? !(afterStart && beforeEnd) : !(afterStart || beforeEnd)) {
      return Optional.empty();
    }
    // with() keeps the current offset in a repeated DST hour, so the end is never before now.
    return Optional.of(local.plusDays(beforeEnd ? 0 : 1).with(end).toInstant());
  }

  private static void validateTime(String field, String time) {
    if (!Validation.requirePresent(field, time).matches("([01]\\d|2[0-3]):[0-5]\\d")) {
      throw new InvalidFieldException(field, "must be a time of day as HH:MM");
    }
  }
}
