package dev.doorbuster.order.domain;

import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/**
 * Generates order numbers such as {@code 6KQ2M-7XW0T4}, in Crockford's base 32, which omits letters
 * that resemble digits. An instance serves one transaction.
 *
 * <p>A number is 31 bits of seconds and a 24-bit counter with a random start. So it needs no query,
 * is appended to its index, and is not issued again after a restore. The unique index rejects a
 * rare collision, and the transaction's retry takes another start.
 */
public final class OrderNumberGenerator {

  private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  private static final int DIGIT_COUNT = 11;
  private static final int HYPHEN_INDEX = 5;
  private static final int COUNTER_BITS = 24;
  private static final Instant EPOCH = Instant.parse("2020-01-01T00:00:00Z");
  private static final Pattern SEPARATORS = Pattern.compile("[-#\\s]");

  private long nextValue;

  public OrderNumberGenerator(Instant now) {
    long seconds = Duration.between(EPOCH, now).toSeconds();
    nextValue = (seconds << COUNTER_BITS) + ThreadLocalRandom.current().nextInt(1 << COUNTER_BITS);
  }

  public String generateNumber() {
    long value = nextValue++;
    var digits = new StringBuilder(DIGIT_COUNT + 1);
    for (int i = DIGIT_COUNT - 1; i >= 0; i--) {
      digits.append(ALPHABET.charAt((int) (value >> (5 * i)) & 31));
    }
    return digits.insert(HYPHEN_INDEX, '-').toString();
  }

  /** Converts typed {@code text} to the stored form, ignoring case, separators and lookalikes. */
  public static String normalizeNumber(String text) {
    var digits =
        SEPARATORS
            .matcher(text)
            .replaceAll("")
            .toUpperCase(Locale.ROOT)
            .replace('O', '0')
            .replace('I', '1')
            .replace('L', '1');
    return digits.length() == DIGIT_COUNT
        ? new StringBuilder(digits).insert(HYPHEN_INDEX, '-').toString()
        : text;
  }
}
