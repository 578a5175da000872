package dev.doorbuster.platform.imports;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of an import.
 *
 * @param errors the first {@link #MAX_ERRORS} rejected rows
 */
public record ImportReport(
    long accepted, long rejected, List<RowError> errors, List<ColumnReport> columns) {

  public static final int MAX_ERRORS = 1000;

  /**
   * A rejected row. For a JSON array, both numbers are its 1-based position.
   *
   * @param line the 1-based line of the file on which it starts
   * @param row the row number that a spreadsheet shows
   */
  public record RowError(long line, long row, String reason) {}

  /** A header and its {@link ImportColumn#field}. */
  public record ColumnReport(String name, @Nullable String field) {}

  /** Accumulates rows, which must be added in order. */
  public static final class Builder {

    private static final int MAX_REASON_LENGTH = 500;

    private final List<RowError> errors = new ArrayList<>();
    private long accepted;
    private long rejected;

    /** Counts a row as accepted if {@code rejection} is null, and otherwise as rejected. */
    public void addRow(long line, long row, @Nullable String rejection) {
      if (rejection == null) {
        accepted++;
      } else if (rejected++ < MAX_ERRORS) {
        // A reason can quote a field of any length.
        int end = Math.min(rejection.length(), MAX_REASON_LENGTH);
        errors.add(new RowError(line, row, rejection.substring(0, end)));
      }
    }

    public ImportReport build(List<ImportColumn> columns) {
      var columnReports =
          columns.stream()
              .filter(column -> !column.header().isEmpty())
              .map(column -> new ColumnReport(column.header(), column.field()))
              .toList();
      return new ImportReport(accepted, rejected, List.copyOf(errors), columnReports);
    }
  }
}
