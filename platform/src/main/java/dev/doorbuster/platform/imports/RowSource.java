package dev.doorbuster.platform.imports;

import java.io.Closeable;
import java.io.IOException;
import java.util.function.Consumer;

/** An upload spooled to disk, so that it can be validated completely before any row is applied. */
interface RowSource extends Closeable {

  int MAX_ROW_LENGTH = 1 << 20;

  /** Locates the header, or throws 400. */
  HeaderRow findHeader(ColumnResolver resolver) throws IOException;

  /** Passes all rows below the header to {@code consumer}. Malformed content throws 400. */
  void readRows(Consumer<SourceRow> consumer) throws IOException;
}
