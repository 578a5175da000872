package dev.doorbuster.platform.csv;

import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.events.validation.Validation;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Converts between values and cell text. Decoding reverses what spreadsheets and data tools do to a
 * value. Encoding puts an apostrophe before a value that decoding would change or that a
 * spreadsheet would evaluate, so that an export imports unchanged.
 */
public final class CellCodec {

  private static final String FORMULA_PREFIXES = "=+-@\t\r";

  /** Case-sensitive, because Null and Nan are names. */
  private static final Set<String> NULL_MARKERS =
      Set.of(
          "NULL",
          "null",
          "\\N",
          "N/A",
          "n/a",
          "NaN",
          "nan",
          "NaT",
          "<NA>",
          "<nil>",
          "(null)",
          "[NULL]",
          "undefined",
          "(not set)");

  /** Null markers that are valid free text, such as the country code NA. */
  private static final Set<String> ID_NULL_MARKERS =
      Set.of(
          "Null", "None", "none", "NONE", "(none)", "nil", "NA", "N/a", "-", "--", "\u2013",
          "\u2014");

  private static final int MAX_MARKER_LENGTH = 9;
  private static final int MAX_NUMBER_LENGTH = 32;

  /** Excel's errors in English, German, French and Spanish, and those of Sheets and LibreOffice. */
  private static final Pattern ERROR =
      Pattern.compile(
          "#(?:N/[ADB]|NV|#++|GETTING_DATA|[¡¿]?(?:DIV/0|REF|VALUE|NAME|NUM|NULL|SPILL|CALC|ERROR"
              + "|FIELD|BEZUG|WERT|ZAHL|VALEUR|NOM|NOMBRE|VALOR)[!?])|Err:\\d{3}");

  /** Excludes 41.000, whose separator may group thousands. */
  private static final Pattern ZERO_FRACTION = Pattern.compile("(\\+?\\d++)[.,]00?");

  /** Matches 1,041 and 1.041, but not an IPv4 address. */
  private static final Pattern GROUPED_DIGITS =
      Pattern.compile("\\d{1,3}(?:(?:,\\d{3})++(?:\\.0++)?|(?:\\.\\d{3}){1,2})");

  /** {@code ="007"}, which other exporters write to preserve leading zeros. */
  private static final Pattern TEXT_FORMULA = Pattern.compile("=\"[^\"]*\"");

  private CellCodec() {}

  static String encode(String value) {
    return requiresEscape(value) ? "'" + value : value;
  }

  /** Returns free text, or null for an empty cell, a null marker or a spreadsheet error. */
  public static @Nullable String decodeText(String cell) {
    if (cell.isEmpty() || isMarker(NULL_MARKERS, cell) || isError(cell)) {
      return null;
    }
    if (cell.charAt(0) == '\'' && cell.length() > 1) {
      // Any other apostrophe belongs to the text, as in the name 't Hooft.
      var rest = cell.substring(1);
      return Character.isDigit(rest.charAt(0)) || requiresEscape(rest) ? rest : cell;
    }
    if (cell.charAt(0) == '=' && TEXT_FORMULA.matcher(cell).matches()) {
      return cell.length() == 3 ? null : cell.substring(2, cell.length() - 1);
    }
    return cell;
  }

  /**
   * Returns a value that must be exact, such as an id or an address, or null for an empty cell or a
   * null marker. Throws {@link InvalidFieldException} if the original value cannot be recovered.
   */
  public static @Nullable String decodeId(String field, String cell) {
    if (cell.startsWith("'")) {
      return cell.length() == 1 ? null : cell.substring(1);
    }
    if (isError(cell)) {
      throw new InvalidFieldException(field, "is the spreadsheet error " + cell);
    }
    if (isFormattedNumber(cell)) {
      var integer = ZERO_FRACTION.matcher(Validation.requireUnrounded(field, cell));
      if (!integer.matches()) {
        throw new InvalidFieldException(
            field, cell + " has thousands separators; format the column as text");
      }
      return integer.group(1);
    }
    return isMarker(ID_NULL_MARKERS, cell) ? null : decodeText(cell);
  }

  /** Wider than {@link String#strip()}: pasted text brings no-break and zero-width spaces. */
  public static String stripPadding(String cell) {
    int start = 0;
    int end = cell.length();
    while (start < end && isPadding(cell.charAt(start))) {
      start++;
    }
    while (start < end && isPadding(cell.charAt(end - 1))) {
      end--;
    }
    return cell.substring(start, end);
  }

  public static boolean isError(String cell) {
    return (cell.startsWith("#") || cell.startsWith("Err:")) && ERROR.matcher(cell).matches();
  }

  private static boolean requiresEscape(String value) {
    return !value.isEmpty()
        && (value.charAt(0) == '\''
            || FORMULA_PREFIXES.indexOf(value.charAt(0)) >= 0
            || isMarker(NULL_MARKERS, value)
            || isMarker(ID_NULL_MARKERS, value)
            || isError(value)
            || isFormattedNumber(value));
  }

  private static boolean isMarker(Set<String> markers, String text) {
    return text.length() <= MAX_MARKER_LENGTH && markers.contains(text);
  }

  private static boolean isFormattedNumber(String text) {
    // These checks keep the patterns away from nearly all cells of a large file.
    if (text.length() < 3
        || text.length() > MAX_NUMBER_LENGTH
        || text.charAt(0) > '9'
        || text.charAt(text.length() - 1) > '9'
        || isDigits(text)) {
      return false;
    }
    return ZERO_FRACTION.matcher(text).matches()
        || GROUPED_DIGITS.matcher(text).matches()
        || Validation.isScientificNotation(text);
  }

  private static boolean isDigits(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return true;
  }

  private static boolean isPadding(char c) {
    return c <= ' '
        || (c > '~' && (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT));
  }
}
