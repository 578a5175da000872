package dev.doorbuster.platform.imports;

import java.util.List;

/**
 * The undecoded cells of one row, without padding.
 *
 * @param line the 1-based line of the file on which the row starts
 * @param number the row number that a spreadsheet shows
 * @param notes the cells of a workbook's row that are right of the header
 */
record SourceRow(long line, long number, List<String> cells, List<String> notes) {

  SourceRow(long line, long number, List<String> cells) {
    this(line, number, cells, List.of());
  }

  /** The number of cells, without trailing empty ones. */
  int getWidth() {
    int width = cells.size();
    while (width > 0 && cells.get(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  int getCharacterCount() {
    int length = cells.size();
    for (var cell : cells) {
      length += cell.length();
    }
    for (var note : notes) {
      length += note.length() + 1;
    }
    return length;
  }
}
