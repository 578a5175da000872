package dev.doorbuster.platform.imports;

import dev.doorbuster.platform.error.ApiException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.springframework.util.function.ThrowingSupplier;

/** Streams one sheet of a workbook. */
final class XlsxSource implements RowSource {

  private final ReadableWorkbook workbook;
  private final XlsxMemoryBudget.Reservation reservation;
  private final @Nullable String sheetName;
  private final XlsxCellFormatter formatter = new XlsxCellFormatter();
  private @Nullable Sheet sheet;
  private HeaderRow header = HeaderRow.NONE;

  private XlsxSource(
      ReadableWorkbook workbook,
      XlsxMemoryBudget.Reservation reservation,
      @Nullable String sheetName) {
    this.workbook = workbook;
    this.reservation = reservation;
    this.sheetName = sheetName;
  }

  static XlsxSource open(InputStream body, @Nullable String sheetName) throws IOException {
    var path = Files.createTempFile("doorbuster", null);
    try {
      try (var out = Files.newOutputStream(path)) {
        body.transferTo(out);
      }
      var inspection = parse(() -> XlsxInspector.inspect(path));
      var options = new ReadingOptions(inspection.hasStyles(), true);
      var reservation = XlsxMemoryBudget.reserve(inspection.retainedBytes());
      try {
        return new XlsxSource(
            parse(() -> new ReadableWorkbook(path.toFile(), options)), reservation, sheetName);
      } catch (RuntimeException e) {
        reservation.release();
        throw e;
      }
    } finally {
      // The workbook keeps the file open, so that a crash leaves no addresses behind.
      Files.delete(path);
    }
  }

  @Override
  public HeaderRow findHeader(ColumnResolver resolver) {
    var completeSheets = new ArrayList<Sheet>();
    var best = HeaderRow.NONE;
    for (var candidate : listCandidateSheets()) {
      var candidateHeader = HeaderRow.NONE;
      var rows = new ArrayList<SourceRow>();
      readSheet(candidate, HeaderRow.MAX_SEARCHED_LINES, rows::add);
      for (var row : rows) {
        var rated = HeaderRow.of(row.number(), row.cells(), resolver);
        candidateHeader = rated.isBetterThan(candidateHeader) ? rated : candidateHeader;
      }
      if (candidateHeader.isComplete()) {
        completeSheets.add(candidate);
      }
      if (candidateHeader.isBetterThan(best)) {
        best = candidateHeader;
        sheet = candidate;
      }
    }
    if (completeSheets.size() > 1) {
      throw ApiException.invalid(
          "body",
          "has several sheets to import: %s. Select one with ?sheet=NAME"
              .formatted(joinNames(completeSheets.stream())));
    }
    header = best.requireComplete(resolver);
    return header;
  }

  @Override
  public void readRows(Consumer<SourceRow> consumer) {
    int width = header.cells().size();
    readSheet(
        Objects.requireNonNull(sheet),
        Long.MAX_VALUE,
        row -> {
          if (row.number() > header.line()) {
            // A cell right of the header is a note: no separator can shift a workbook's columns.
            var cells = row.cells().subList(0, Math.min(width, row.cells().size()));
            var notes = row.cells().subList(cells.size(), row.cells().size());
            consumer.accept(new SourceRow(row.line(), row.number(), cells, notes));
          }
        });
  }

  @Override
  public void close() throws IOException {
    reservation.release();
    workbook.close();
  }

  private List<Sheet> listCandidateSheets() {
    var sheets =
        workbook
            .getSheets()
            .filter(candidate ->
                sheetName == null
                    ? candidate.getVisibility() == SheetVisibility.VISIBLE
                    : candidate.getName().equalsIgnoreCase(sheetName))
            .toList();
    if (sheets.isEmpty() && sheetName != null) {
      throw ApiException.invalid("sheet", "must be one of " + joinNames(workbook.getSheets()));
    }
    return sheets;
  }

  private void readSheet(Sheet source, long maxRowCount, Consumer<SourceRow> consumer) {
    try (var stream = parse(source::openStream)) {
      var rows = stream.limit(maxRowCount).iterator();
      long number = 0;
      while (parse(rows::hasNext)) {
        var row = rows.next();
        // The row number is optional in the file.
        number = Math.max(number + 1, row.getRowNum());
        consumer.accept(new SourceRow(number, number, parse(() -> formatCells(row))));
      }
    }
  }

  private List<String> formatCells(Row row) {
    var cells = new ArrayList<String>(row.getCellCount());
    int length = 0;
    for (var cell : row) {
      var text = cell == null ? "" : formatter.format(cell);
      cells.add(text);
      length += text.length();
      if (length > MAX_ROW_LENGTH) {
        throw ApiException.invalid(
            "body",
            "has more than %d characters in row %d".formatted(MAX_ROW_LENGTH, row.getRowNum()));
      }
    }
    return cells;
  }

  private static String joinNames(Stream<Sheet> sheets) {
    return String.join(", ", sheets.map(Sheet::getName).toList());
  }

  /** The library reports malformed content with many exception types. */
  private static <T> T parse(ThrowingSupplier<T> operation) {
    try {
      return operation.getWithException();
    } catch (ApiException e) {
      throw e;
    } catch (Exception e) {
      throw ApiException.invalid("body", "cannot be read as XLSX: " + e.getMessage());
    }
  }
}
