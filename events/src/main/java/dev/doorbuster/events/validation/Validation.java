package dev.doorbuster.events.validation;

import java.util.Currency;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Validation shared by the services. Each method throws {@link InvalidFieldException}. */
public final class Validation {

  /** The largest amount of money: the largest integer that a double represents exactly. */
  public static final long MAX_AMOUNT = (1L << 53) - 1;

  /** Matches 9.4E+21, 9,4E21 and 1E+22, but not a code such as 12E34. */
  private static final Pattern SCIENTIFIC_NOTATION =
      Pattern.compile("(?i)\\d+([.,]\\d+E[+-]?|E[+-])\\d+");

  private Validation() {}

  public static <T> T requirePresent(String field, @Nullable T value) {
    if (value == null) {
      throw new InvalidFieldException(field, "is required");
    }
    return value;
  }

  /** Text that is not blank, of at most {@code max} UTF-16 units. */
  public static String requireText(String field, @Nullable String value, int max) {
    var text = requirePresent(field, value);
    if (text.isBlank()) {
      throw new InvalidFieldException(field, "must not be blank");
    }
    requireMaxLength(field, text, max);
    return text;
  }

  public static void requireMaxLength(String field, @Nullable String value, int max) {
    if (value != null && value.length() > max) {
      var hint = value.codePointCount(0, value.length()) > max ? "" : "; an emoji counts as two";
      throw new InvalidFieldException(field, "must have at most " + max + " characters" + hint);
    }
  }

  public static boolean isScientificNotation(String value) {
    return SCIENTIFIC_NOTATION.matcher(value).matches();
  }

  /** Rejects a number that a spreadsheet saved in scientific notation, losing its last digits. */
  public static String requireUnrounded(String field, String value) {
    if (isScientificNotation(value)) {
      throw new InvalidFieldException(
          field,
          value + " was rounded by a spreadsheet; format the column as text and enter it again");
    }
    return value;
  }

  public static long requireRange(String field, @Nullable Number value, long min, long max) {
    long number = requirePresent(field, value).longValue();
    if (number < min || number > max) {
      throw new InvalidFieldException(field, "must be from " + min + " to " + max);
    }
    return number;
  }

  /** An unmodifiable copy. A missing list counts as empty. */
  public static <T> List<T> requireList(String field, @Nullable List<T> values, int min, int max) {
    List<T> list = values == null ? List.of() : values;
    if (list.size() < min || list.size() > max) {
      throw new InvalidFieldException(field, "must have from " + min + " to " + max + " elements");
    }
    for (int i = 0; i < list.size(); i++) {
      if (list.get(i) == null) {
        throw new InvalidFieldException(field + "[" + i + "]", "must not be null");
      }
    }
    return List.copyOf(list);
  }

  public static int parseInt(String field, String text) {
    try {
      return Integer.parseInt(text);
    } catch (NumberFormatException _) {
      throw new InvalidFieldException(field, "must be a whole number");
    }
  }

  public static void requireIdOrNull(String field, @Nullable String value) {
    if (value != null) {
      requireId(field, value);
    }
  }

  public static String requireCurrency(String field, @Nullable String code) {
    var currencyCode = requirePresent(field, code);
    try {
      return Currency.getInstance(currencyCode).getCurrencyCode();
    } catch (IllegalArgumentException _) {
      throw new InvalidFieldException(field, "must be an ISO 4217 code, such as EUR");
    }
  }

  /**
   * Validates an id chosen by the shop, which must be usable as a path segment. Its 64 code points
   * can be 128 UTF-16 units, which H2 counts, so its column is {@code VARCHAR(128)}.
   */
  public static String requireId(String field, @Nullable String value) {
    var id = requirePresent(field, value);
    if (id.isEmpty() || id.codePointCount(0, id.length()) > 64) {
      throw new InvalidFieldException(field, "must have 1 to 64 characters");
    }
    for (int i = 0; i < id.length(); i++) {
      char c = id.charAt(i);
      if (c == '/' || Character.isISOControl(c) || Character.isSpaceChar(c)) {
        throw new InvalidFieldException(
            field, "must not contain white space, control characters or /");
      }
    }
    if (id.equals(".") || id.equals("..")) {
      throw new InvalidFieldException(field, "must not be . or ..");
    }
    return id;
  }
}
