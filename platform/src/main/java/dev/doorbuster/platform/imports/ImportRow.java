package dev.doorbuster.platform.imports;

import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.platform.csv.CellCodec;
import dev.doorbuster.platform.error.ApiException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One row of an import. It counts as accepted unless it is rejected. */
public final class ImportRow {

  private final SourceRow source;
  private final Map<String, ImportColumn> columnsByField;
  private final int headerWidth;
  private boolean aligned = true;
  private @Nullable String rejection;

  ImportRow(SourceRow source, Map<String, ImportColumn> columnsByField, int headerWidth) {
    this.source = source;
    this.columnsByField = columnsByField;
    this.headerWidth = headerWidth;
    if (source.getWidth() > headerWidth) {
      aligned = false;
      rejection =
          "has %d cells, but the header has %d; a cell that holds the separator needs quotes"
              .formatted(source.getWidth(), headerWidth);
    }
  }

  /** The row number that a spreadsheet shows. */
  public long getNumber() {
    return source.number();
  }

  public @Nullable ImportColumn findColumn(String field) {
    return columnsByField.get(field);
  }

  /** The undecoded cell, which is empty if the row is shorter than the header. */
  public String getCell(ImportColumn column) {
    int noteIndex = column.index() - source.cells().size();
    if (noteIndex < 0) {
      return source.cells().get(column.index());
    }
    return noteIndex < source.notes().size() ? source.notes().get(noteIndex) : "";
  }

  /** Returns an unnamed column for each cell that a workbook has right of its header. */
  public List<ImportColumn> listNoteColumns() {
    return source.notes().isEmpty()
        ? List.of()
        : IntStream.range(headerWidth, headerWidth + source.notes().size())
            .mapToObj(index -> new ImportColumn(index, "", null, false))
            .toList();
  }

  /** Returns {@code field} as decoded by {@link CellCodec#decodeText}. */
  public @Nullable String getText(String field) {
    var column = findColumn(field);
    return column == null ? null : CellCodec.decodeText(getCell(column));
  }

  /** Returns {@code field} as decoded by {@link CellCodec#decodeId}. */
  public @Nullable String getId(String field) {
    var column = findColumn(field);
    return column == null ? null : CellCodec.decodeId(field, getCell(column));
  }

  /** False for a row with too many cells, and for its {@link #alignRight} form. */
  public boolean isAligned() {
    return aligned;
  }

  /** For a row with too many cells, returns the row that its last cells form. */
  public Optional<ImportRow> alignRight() {
    int width = source.getWidth();
    if (width <= headerWidth) {
      return Optional.empty();
    }
    var cells = source.cells().subList(width - headerWidth, width);
    var shifted =
        new ImportRow(
            new SourceRow(source.line(), source.number(), cells), columnsByField, headerWidth);
    shifted.aligned = false;
    return Optional.of(shifted);
  }

  /** Must be called outside a retryable transaction, since a rollback does not undo it. */
  public void reject(String reason) {
    rejection = reason;
  }

  /**
   * Runs {@code action} unless this row is rejected, and rejects it if {@code action} throws {@link
   * InvalidFieldException} or {@link ApiException}.
   */
  public void runOrReject(Runnable action) {
    try {
      if (rejection == null) {
        action.run();
      }
    } catch (InvalidFieldException | ApiException e) {
      reject(String.valueOf(e.getMessage()));
    }
  }

  public @Nullable String getRejection() {
    return rejection;
  }

  SourceRow getSource() {
    return source;
  }
}
