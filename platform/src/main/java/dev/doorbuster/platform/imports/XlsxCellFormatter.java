package dev.doorbuster.platform.imports;

import dev.doorbuster.platform.csv.CellCodec;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;

/** Converts the cells of one workbook to text. Dates and times become ISO 8601. */
final class XlsxCellFormatter {

  /** A spreadsheet keeps 15 significant digits of a number. */
  private static final MathContext PRECISION = new MathContext(15);

  private static final BigDecimal FIRST_INVALID_DATE = BigDecimal.valueOf(2_958_466);

  private static final Pattern FORMAT_LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].");
  private static final Pattern DATE_TOKEN = Pattern.compile("(?i)[ydmhs]");

  /** The formats that show a postal code's leading zeros or a phone number's plus sign. */
  private static final Pattern PADDED_FORMAT = Pattern.compile("(\\\\?\\+|\"\\+\")?#*(0*)");

  /** ECMA-376 writes a control character as {@code _x000D_}. */
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private record NumberFormat(boolean isDate, String prefix, int minDigits) {}

  private final Map<Integer, NumberFormat> formatsById = new HashMap<>();

  String format(Cell cell) {
    if (cell.getValue() instanceof BigDecimal number) {
      int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
      var format = formatsById.computeIfAbsent(id, _ -> parseFormat(id, cell));
      return format.isDate && number.signum() >= 0 && number.compareTo(FIRST_INVALID_DATE) < 0
          ? formatDate(cell, number)
          : formatNumber(number, format);
    }
    boolean isUncalculated = cell.getType() == CellType.FORMULA && cell.getRawValue() == null;
    if (isUncalculated
        || (cell.getType() == CellType.ERROR && !CellCodec.isError(cell.getText()))) {
      return "#VALUE!";
    }
    return CellCodec.stripPadding(unescape(cell.getText()));
  }

  private static NumberFormat parseFormat(int id, Cell cell) {
    var code = cell.getDataFormatString();
    if (code == null) {
      // The built-in East Asian date formats, which have no code in the file.
      return new NumberFormat((id >= 27 && id <= 36) || (id >= 50 && id <= 58), "", 0);
    }
    var padded = PADDED_FORMAT.matcher(code);
    if (padded.matches()) {
      return new NumberFormat(false, padded.group(1) == null ? "" : "+", padded.group(2).length());
    }
    var tokens = FORMAT_LITERALS.matcher(code).replaceAll("");
    return new NumberFormat(DATE_TOKEN.matcher(tokens).find(), "", 0);
  }

  private static String formatDate(Cell cell, BigDecimal serial) {
    var dateTime = cell.asDate();
    if (serial.compareTo(BigDecimal.ONE) < 0) {
      return dateTime.toLocalTime().toString();
    }
    return dateTime.toLocalTime().equals(LocalTime.MIDNIGHT)
        ? dateTime.toLocalDate().toString()
        : DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(dateTime);
  }

  private static String formatNumber(BigDecimal number, NumberFormat format) {
    var rounded = number.round(PRECISION).stripTrailingZeros();
    if (Math.abs((long) rounded.precision() - rounded.scale()) > PRECISION.getPrecision()) {
      // Its last digits are lost, which this notation tells the validation of ids.
      return String.format(Locale.ROOT, "%.5E", rounded);
    }
    var digits = rounded.toPlainString();
    return rounded.scale() > 0 || rounded.signum() < 0
        ? digits
        : format.prefix + "0".repeat(Math.max(0, format.minDigits - digits.length())) + digits;
  }

  private static String unescape(String text) {
    return text.contains("_x")
        ? ESCAPE
            .matcher(text)
            .replaceAll(match ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(match.group(1), 16))))
        : text;
  }
}
