package dev.doorbuster.platform.imports;

import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.web.CountingInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collections;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Enforces a workbook's size limits before the XLSX library, which has none, parses it. */
final class XlsxInspector {

  private static final long MAX_UNPACKED_BYTES = 500L << 20;
  private static final long MAX_ROW_BYTES = 8L * RowSource.MAX_ROW_LENGTH;

  /** The depth of {@code worksheet/sheetData/row}. */
  private static final int ROW_DEPTH = 3;

  /** A shared string has two elements, and about 48 bytes of overhead on the heap. */
  private static final int RETAINED_BYTES_PER_ELEMENT = 24;

  /**
   * The result of an inspection.
   *
   * @param retainedBytes the estimated heap size of everything but rows, mostly shared strings
   */
  record Inspection(long retainedBytes, boolean hasStyles) {}

  private long unpackedBytes;
  private long rowStartBytes;
  private long retainedBytes;
  private boolean hasStyles;

  private XlsxInspector() {}

  static Inspection inspect(Path path) throws IOException, XMLStreamException {
    var inspector = new XlsxInspector();
    try (var zip = ZipFile.builder().setPath(path).get()) {
      var entries = Collections.list(zip.getEntries());
      checkUnpackedSize(entries.stream().mapToLong(entry -> entry.getSize()).sum());
      // The declared sizes can be wrong, so the inflated bytes are counted as well.
      for (var entry : entries) {
        try (var part = zip.getInputStream(entry)) {
          inspector.inspectPart(part, entry.getName().matches("(?i).*\\.(xml|rels)"));
        }
      }
    }
    return new Inspection(inspector.retainedBytes, inspector.hasStyles);
  }

  private void inspectPart(InputStream part, boolean isXml) throws IOException, XMLStreamException {
    long startBytes = unpackedBytes;
    rowStartBytes = startBytes;
    var counted =
        new CountingInputStream(
            part,
            count -> {
              unpackedBytes = startBytes + count;
              checkUnpackedSize(unpackedBytes);
              if (isXml && unpackedBytes - rowStartBytes > MAX_ROW_BYTES) {
                throw ApiException.tooLarge("the workbook has a row or text of more than 8 MB");
              }
            });
    if (isXml) {
      inspectXml(counted);
    } else {
      counted.transferTo(OutputStream.nullOutputStream());
    }
  }

  private void inspectXml(InputStream part) throws XMLStreamException {
    var factory = XMLInputFactory.newFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    var xml = factory.createXMLStreamReader(part);
    int depth = 0;
    boolean inSheetData = false;
    while (xml.hasNext()) {
      int event = xml.next();
      if (event == START_ELEMENT || event == END_ELEMENT) {
        inSheetData ^= xml.getLocalName().equals("sheetData");
        depth += event == START_ELEMENT ? 1 : -1;
        if (!inSheetData || depth < ROW_DEPTH) {
          rowStartBytes = unpackedBytes;
        }
      }
      if (!inSheetData && event == START_ELEMENT) {
        retainedBytes += RETAINED_BYTES_PER_ELEMENT;
        var contentType = xml.getAttributeValue(null, "ContentType");
        hasStyles |= contentType != null && contentType.endsWith("spreadsheetml.styles+xml");
      } else if (!inSheetData && event == CHARACTERS) {
        retainedBytes += xml.getTextLength();
      }
    }
  }

  private static void checkUnpackedSize(long bytes) {
    if (bytes > MAX_UNPACKED_BYTES) {
      throw ApiException.tooLarge("the workbook is larger than 500 MB when unpacked");
    }
  }
}
