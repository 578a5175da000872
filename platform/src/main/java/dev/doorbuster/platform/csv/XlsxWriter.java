package dev.doorbuster.platform.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;
import org.dhatim.fastexcel.Workbook;

/** Writes a workbook whose cells, including the empty ones, have the text format. */
public final class XlsxWriter {

  public static final String MEDIA_TYPE =
      "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

  /** With it, a spreadsheet stores a typed number as text and keeps all of its digits. */
  private static final String TEXT_FORMAT = "@";

  private static final int COLUMN_WIDTH = 24;

  private XlsxWriter() {}

  static void write(
      String sheetName, List<String> headers, Iterator<List<String>> rows, OutputStream out)
      throws IOException {
    var workbook = new Workbook(out, "Doorbuster", null);
    var sheet = workbook.newWorksheet(sheetName);
    sheet.freezePane(0, 1);
    for (int column = 0; column < headers.size(); column++) {
      sheet.width(column, COLUMN_WIDTH);
      sheet.style(column).format(TEXT_FORMAT).set();
      sheet.value(0, column, headers.get(column));
      sheet.style(0, column).format(TEXT_FORMAT).bold().set();
    }
    for (int row = 1; rows.hasNext(); row++) {
      var cells = rows.next();
      for (int column = 0; column < cells.size(); column++) {
        if (!cells.get(column).isEmpty()) {
          sheet.value(row, column, cells.get(column));
        }
        sheet.style(row, column).format(TEXT_FORMAT).set();
      }
    }
    workbook.finish();
  }
}
