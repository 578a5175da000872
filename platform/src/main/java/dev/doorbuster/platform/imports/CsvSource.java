package dev.doorbuster.platform.imports;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.FieldModifier;
import dev.doorbuster.platform.csv.CellCodec;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.web.Upload;
import java.io.IOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads delimited text. A byte-order mark takes precedence over the declared charset. */
final class CsvSource implements RowSource {

  private static final int HEADER_SEARCH_LENGTH = 1 << 16;
  private static final String SEPARATORS = ",;\t|";
  private static final Pattern SEPARATOR_LINE =
      Pattern.compile("(?i)\"?sep=([\\t\\p{Punct}&&[^\"]])\"?[,;\\s]*");

  private final FileChannel file;
  private final Charset charset;
  private char separator = ',';
  private int linesAbove;
  private int rowsAbove;
  private boolean encodingVerified;

  CsvSource(Upload upload) throws IOException {
    this.file = upload.spool();
    this.charset = upload.charset();
  }

  @Override
  public HeaderRow findHeader(ColumnResolver resolver) throws IOException {
    var lines = readFirstLines();
    if (lines.stream().allMatch(String::isBlank)) {
      throw ApiException.invalid("body", "is empty");
    }
    var declared = SEPARATOR_LINE.matcher(lines.getFirst());
    var separators = declared.matches() ? declared.group(1) : SEPARATORS;
    var best = HeaderRow.NONE;
    for (int above = 0; above < lines.size(); above++) {
      for (int i = 0; i < separators.length(); i++) {
        var rows = parseRows(lines.subList(above, lines.size()), separators.charAt(i), 1);
        var candidate =
            HeaderRow.of(above + 1L, rows.isEmpty() ? List.of() : rows.getFirst(), resolver);
        if (candidate.isBetterThan(best)) {
          best = candidate;
          separator = separators.charAt(i);
          linesAbove = above;
        }
      }
    }
    // Excel hides a sep= line, and shows a title with line breaks as one row.
    var title = lines.subList(Math.min(linesAbove, declared.matches() ? 1 : 0), linesAbove);
    int titleRowCount = parseRows(title, separator, title.size()).size();
    rowsAbove = titleRowCount == 0 ? title.size() : titleRowCount;
    return best.requireComplete(resolver);
  }

  @Override
  public void readRows(Consumer<SourceRow> consumer) throws IOException {
    try {
      var reader = openReader(createBuilder(separator));
      reader.skipLines(linesAbove);
      long number = rowsAbove;
      for (var record : reader) {
        var cells = record.getFields();
        requireDecodable(record, cells);
        if (++number > rowsAbove + 1L) {
          consumer.accept(new SourceRow(record.getStartingLineNumber(), number, cells));
        }
      }
    } catch (CsvParseException e) {
      throw createParseError(e);
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private List<String> readFirstLines() throws IOException {
    var lines = new ArrayList<String>();
    int length = 0;
    // With noncharacters as the separator and the quote, each record is one whole line.
    var builder =
        createBuilder('\uFFFF').quoteCharacter('\uFFFE').trimWhitespacesAroundQuotes(false);
    try {
      var records = openReader(builder, FieldModifier.modify(text -> text)).iterator();
      while (lines.size() < HeaderRow.MAX_SEARCHED_LINES
          && length < HEADER_SEARCH_LENGTH
          && records.hasNext()) {
        var record = records.next();
        requireDecodable(record, record.getFields());
        var line = record.getField(0);
        lines.add(line.substring(0, Math.min(line.length(), HEADER_SEARCH_LENGTH - length)));
        length += line.length();
      }
    } catch (CsvParseException e) {
      throw createParseError(e);
    }
    return lines;
  }

  private static List<List<String>> parseRows(List<String> lines, char separator, int limit) {
    var text = lines.isEmpty() ? "" : String.join("\n", lines) + "\n";
    try {
      return createBuilder(separator)
          .build(createHandler(FieldModifier.modify(CellCodec::stripPadding)), text)
          .stream()
          .limit(limit)
          .map(CsvRecord::getFields)
          .toList();
    } catch (CsvParseException _) {
      return List.of(); // A title is free text, and need not be CSV.
    }
  }

  private CsvReader<CsvRecord> openReader(CsvReader.CsvReaderBuilder builder) throws IOException {
    return openReader(builder, FieldModifier.modify(CellCodec::stripPadding));
  }

  /** Reads from the start. Closing the reader would close the file. */
  private CsvReader<CsvRecord> openReader(
      CsvReader.CsvReaderBuilder builder, FieldModifier modifier) throws IOException {
    return builder
        .detectBomHeader(true)
        .build(createHandler(modifier), Channels.newInputStream(file.position(0)), charset);
  }

  private static CsvRecordHandler createHandler(FieldModifier modifier) {
    return CsvRecordHandler.builder()
        .maxFieldSize(MAX_ROW_LENGTH)
        .maxRecordSize(MAX_ROW_LENGTH)
        .fieldModifier(modifier)
        .build();
  }

  private static CsvReader.CsvReaderBuilder createBuilder(char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .skipEmptyLines(false)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .trimWhitespacesAroundQuotes(true)
        .allowUnclosedQuote(false)
        .maxBufferSize(MAX_ROW_LENGTH);
  }

  /** The library decodes malformed bytes to U+FFFD, which valid text can also contain. */
  private void requireDecodable(CsvRecord record, List<String> cells) throws IOException {
    for (var cell : cells) {
      if (!encodingVerified && cell.indexOf('\uFFFD') >= 0) {
        long position = file.position();
        try {
          Channels.newReader(file.position(0), charset).transferTo(Writer.nullWriter());
        } catch (CharacterCodingException _) {
          throw ApiException.invalid(
              "body",
              ("has bytes in line %d that are not %s. Save it as XLSX or as CSV UTF-8, or declare"
                      + " the charset that it was saved in: Content-Type: text/csv; charset=NAME")
                  .formatted(record.getStartingLineNumber(), charset.name()));
        }
        file.position(position);
        encodingVerified = true;
      }
    }
  }

  private static ApiException createParseError(CsvParseException e) {
    return ApiException.invalid("body", "cannot be read as CSV: " + e.getMessage());
  }
}
