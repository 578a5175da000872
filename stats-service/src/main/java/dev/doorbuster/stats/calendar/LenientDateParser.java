package dev.doorbuster.stats.calendar;

import dev.doorbuster.events.validation.InvalidFieldException;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parses a date from a CSV field. All formats are tried and must yield exactly one date. */
public final class LenientDateParser {

  private static final Pattern TIME =
      Pattern.compile(
          "(?i)(?<day>.+?)(?:T|,? )(?<time>\\d\\d?:\\d\\d(?::\\d\\d(?:[.,]\\d+)?)?(?: ?[AP]M)?)"
              + " ?(?<zone>Z|UTC|GMT|[+-]\\d\\d(?::?\\d\\d)?)?");

  /** Seconds, milliseconds or microseconds from 2001 to 2033, as analytics tools export them. */
  private static final Pattern UNIX_TIME =
      Pattern.compile("(1\\d{9})(?:\\d{3}|\\d{6})?(?:\\.\\d+)?");

  private static final Pattern WEEKDAY_OR_ORDINAL =
      Pattern.compile(
          "(?i)\\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\\d)(st|nd|rd|th)\\b|(?<=sep)t\\b");
  private static final Pattern SEPARATORS = Pattern.compile("[\\s/.,\\p{Pd}年月日년월일]+");
  private static final List<DateTimeFormatter> DATE_FORMATS =
      Stream.of(
              "uuuu M d",
              "uuuuMMdd",
              "d M uuuu",
              "M d uuuu",
              "d[ ]MMM[ ]uuuu",
              "d MMMM uuuu",
              "MMM d uuuu",
              "MMMM d uuuu",
              "uuuu MMM d",
              "uuuu MMMM d")
          .map(LenientDateParser::createFormatter)
          .toList();
  private static final DateTimeFormatter OFFSET_DATE_TIME_FORMAT =
      createFormatter("uuuu-MM-dd [h:mm[:ss][ ]a][H:mm[:ss]] [XXX][XX][X]");

  private LenientDateParser() {}

  /** A time without an offset is in the shop's zone, so its date is returned unconverted. */
  public static LocalDate parseDay(String input, BusinessCalendar calendar) {
    if (input.length() > 64) {
      throw new InvalidFieldException("day", "is too long to be a date; write it as YYYY-MM-DD");
    }
    var text = Normalizer.normalize(input, Normalizer.Form.NFKC);
    var unixTime = UNIX_TIME.matcher(text);
    if (unixTime.matches()) {
      return calendar.toDay(Instant.ofEpochSecond(Long.parseLong(unixTime.group(1))));
    }
    var timeMatcher = TIME.matcher(text);
    if (!timeMatcher.matches()) {
      return parseUnambiguous(input, text);
    }
    var day = parseUnambiguous(input, timeMatcher.group("day"));
    if (timeMatcher.group("zone") == null) {
      return day;
    }
    var time = timeMatcher.group("time").replaceFirst("[.,]\\d+", "");
    var offset = timeMatcher.group("zone").replaceFirst("(?i)UTC|GMT", "Z");
    try {
      return calendar.toDay(
          OffsetDateTime.parse(day + " " + time + " " + offset, OFFSET_DATE_TIME_FORMAT)
              .toInstant());
    } catch (DateTimeException _) {
      throw createInvalidDayError(input);
    }
  }

  private static LocalDate parseUnambiguous(String input, String text) {
    // An event log has a distinct timestamp in each row, and trying every format is slow.
    var isoDate = tryParse(text, DateTimeFormatter.ISO_LOCAL_DATE);
    if (isoDate.isPresent()) {
      return isoDate.get();
    }
    var normalized =
        SEPARATORS.matcher(WEEKDAY_OR_ORDINAL.matcher(text).replaceAll("")).replaceAll(" ").strip();
    var candidates =
        DATE_FORMATS.stream()
            .flatMap(format -> tryParse(normalized, format).stream())
            .distinct()
            .toList();
    if (candidates.size() > 1) {
      throw new InvalidFieldException(
          "day",
          "%s is ambiguous: it could be %s or %s; write it as YYYY-MM-DD"
              .formatted(input, candidates.get(0), candidates.get(1)));
    }
    if (candidates.isEmpty() && normalized.matches("\\d\\d? \\w+ \\d\\d|\\p{L}+ \\d\\d? \\d\\d")) {
      throw new InvalidFieldException(
          "day", input + " is ambiguous: its year has two digits; write it as YYYY-MM-DD");
    }
    return candidates.stream().findFirst().orElseThrow(() -> createInvalidDayError(input));
  }

  private static Optional<LocalDate> tryParse(String normalized, DateTimeFormatter format) {
    try {
      return Optional.of(LocalDate.parse(normalized, format));
    } catch (DateTimeException _) {
      return Optional.empty();
    }
  }

  private static InvalidFieldException createInvalidDayError(String input) {
    return new InvalidFieldException("day", input + " is not a valid date; write it as YYYY-MM-DD");
  }

  private static DateTimeFormatter createFormatter(String pattern) {
    return new DateTimeFormatterBuilder()
        .parseCaseInsensitive()
        .appendPattern(pattern)
        .toFormatter(Locale.US)
        .withResolverStyle(ResolverStyle.STRICT);
  }
}
