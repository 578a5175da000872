package dev.doorbuster.seckill.redis;

import java.time.Instant;
import java.time.temporal.ChronoUnit;

/**
 * An element of the Redis queue, encoded as three lines: {@code position micros kind item quantity
 * sku}, the entrant id, and the details. The entrants hash keeps only the first line, so the
 * address leaves Redis with the element.
 */
public record QueuedEntry(
    long position,
    long enteredAtMicros,
    String userId,
    int attempt,
    int itemIndex,
    String sku,
    int quantity,
    EntryDetails details) {

  /** Returns the field of the entrants hash. A user id cannot contain the separator. */
  public static String formatEntrantId(String userId, int attempt) {
    return attempt == 1 ? userId : userId + "/" + attempt;
  }

  /** Parses from the end, because a sku may contain a newline. */
  static QueuedEntry parse(String element) {
    int detailsSeparator = element.lastIndexOf('\n');
    int entrantSeparator = element.lastIndexOf('\n', detailsSeparator - 1);
    return parse(
        element.substring(0, entrantSeparator),
        element.substring(entrantSeparator + 1, detailsSeparator),
        EntryDetails.parse(element.substring(detailsSeparator + 1)));
  }

  static QueuedEntry parse(String record, String entrantId, EntryDetails details) {
    var fields = record.split(" ", 6);
    int separator = entrantId.indexOf('/');
    return new QueuedEntry(
        Long.parseLong(fields[0]),
        Long.parseLong(fields[1]),
        separator < 0 ? entrantId : entrantId.substring(0, separator),
        separator < 0 ? 1 : Integer.parseInt(entrantId.substring(separator + 1)),
        Integer.parseInt(fields[3]),
        fields[5],
        Integer.parseInt(fields[4]),
        details);
  }

  public Instant getEnteredAt() {
    return Instant.EPOCH.plus(enteredAtMicros, ChronoUnit.MICROS);
  }

  /** Identifies this element uniquely, even if a Redis rollback repeats its position. */
  public String getCheckpoint() {
    return position + " " + enteredAtMicros;
  }
}
