package dev.doorbuster.seckill.entry;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line of a draw's public list.
 *
 * @param ticket 16 random bytes, in hex
 * @param position the entry's position, which is not public; 0 in a parsed line
 */
public record DrawTicket(String ticket, int itemIndex, int quantity, int weight, long position) {
  public static final int MAX_WEIGHT = 100;

  private static final Pattern LINE =
      Pattern.compile("([0-9a-f]{32}),(\\d{1,3}),([1-9]\\d{0,6}),([1-9]\\d?|100)");

  /** Parses a line without its terminator, or returns null if it is malformed. */
  public static @Nullable DrawTicket parseLine(String line) {
    var fields = LINE.matcher(line);
    if (!fields.matches()) {
      return null;
    }
    return new DrawTicket(
        fields.group(1),
        Integer.parseInt(fields.group(2)),
        Integer.parseInt(fields.group(3)),
        Integer.parseInt(fields.group(4)),
        0);
  }

  /** Returns the line with its terminator. */
  public String formatLine() {
    return ticket + "," + itemIndex + "," + quantity + "," + weight + "\n";
  }
}
