package dev.doorbuster.push.contact;

import dev.doorbuster.platform.csv.CellCodec;
import dev.doorbuster.platform.imports.YamlResources;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.core.type.TypeReference;

/** The kinds of cell in a consent column. Their spellings are in {@code consent-values.yaml}. */
enum ConsentValue {
  EMPTY,
  AFFIRMATIVE,
  NEGATIVE,
  SUBSCRIBED,
  UNSUBSCRIBED,
  INACTIVE,
  BOUNCED,
  COMPLAINED,
  /** A date with other words, as in "withdrawn 2025-06-01". */
  DATED_TEXT,
  UNKNOWN;

  private static final int MAX_LENGTH = 40;
  private static final Pattern SEPARATORS = Pattern.compile("[ _-]");

  /** MySQL's zero date, an empty JSON list, and the dashes that people type for "nothing". */
  private static final Pattern NO_VALUE = Pattern.compile("0000-00-00[ 0:]*|\\[]|\\p{Pd}+");

  /** A date in any spelling, or a Unix time. */
  private static final Pattern TIME =
      Pattern.compile("\\d{1,4}[-/.]\\w{1,9}[-/.]\\d{1,4}.*|.*\\b(19|20)\\d\\d\\b.*|\\d{8,16}");

  private static final Pattern WORD = Pattern.compile("\\p{L}+");

  /** English months and weekdays, the letters of ISO 8601, ordinal suffixes and time zones. */
  private static final Pattern TIME_WORD =
      Pattern.compile(
          "(?i)jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
              + "|oct(ober)?|(nov|dec)(ember)?|(mon|fri|sun)(day)?|tue(sday)?|wed(nesday)?"
              + "|thu(rsday)?|sat(urday)?|[tz年月日]|[ap]m|at|st|nd|rd|th"
              + "|utc|gmt|[ecmp][sd]t|[cew]es?t|[bij]st|ae[sd]t");

  private static final Pattern BOOLEAN_NUMBER = Pattern.compile("^([01])[.,]0+$");
  private static final Map<String, ConsentValue> VALUES_BY_KEY = new HashMap<>();

  static {
    YamlResources.load("consent-values", new TypeReference<Map<ConsentValue, List<String>>>() {})
        .forEach((value, spellings) ->
            spellings.forEach(spelling -> VALUES_BY_KEY.put(toKey(spelling), value)));
  }

  /** A time is affirmative, as in {@code unsubscribed_at}. */
  static ConsentValue parse(String cell) {
    var text = CellCodec.decodeText(cell);
    if (text == null) {
      return CellCodec.isError(cell) ? UNKNOWN : EMPTY;
    }
    if (text.length() > MAX_LENGTH) {
      return UNKNOWN;
    }
    var value = VALUES_BY_KEY.get(toKey(BOOLEAN_NUMBER.matcher(text).replaceFirst("$1")));
    if (NO_VALUE.matcher(text).matches()) {
      return EMPTY;
    }
    if (value != null && !text.startsWith("-")) { // The key of -1 is that of 1.
      return value;
    }
    if (!TIME.matcher(text).matches()) {
      return UNKNOWN;
    }
    return WORD.matcher(text).results().allMatch(word -> TIME_WORD.matcher(word.group()).matches())
        ? AFFIRMATIVE
        : DATED_TEXT;
  }

  /** Whether {@code cell} states an opt-out. It is called for each cell of every attribute. */
  static boolean isOptOutStatement(String cell) {
    return cell.length() <= MAX_LENGTH
        && !cell.isEmpty()
        && cell.charAt(cell.length() - 1) > '9'
        && VALUES_BY_KEY.get(toKey(cell)) == UNSUBSCRIBED;
  }

  private static String toKey(String text) {
    return SEPARATORS.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
  }
}
