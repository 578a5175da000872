package dev.doorbuster.platform.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.doorbuster.events.common.LineItem;
import dev.doorbuster.events.common.ShippingAddress;
import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.platform.imports.ColumnMapping;
import dev.doorbuster.platform.imports.ImportFile;
import dev.doorbuster.platform.web.ImportOptions;
import dev.doorbuster.platform.web.Upload;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.server.Server;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvExporterTest {

  record Row(int id, OrderState state, ShippingAddress shipTo, List<LineItem> items) {}

  record Note(String text) {}

  private static final CsvExporter<Note> NOTES = CsvExporter.of("notes", Note.class, "text");
  private static Server server;

  /** Sends three notes, or fails at the note that the query names. */
  static final class NotesServlet extends HttpServlet {
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) {
      if (!CsvExporter.isCsvRequested(request)) {
        response.setContentType("application/json");
        return;
      }
      var failAt = request.getParameter("failAt");
      var numbers =
          IntStream.range(0, failAt == null ? 3 : Integer.MAX_VALUE).mapToObj(String::valueOf);
      NOTES.export(
          response,
          numbers.map(number -> {
            if (number.equals(failAt)) {
              throw new IllegalStateException("the database went away");
            }
            return new Note(number);
          }));
    }
  }

  @BeforeAll
  static void start() throws Exception {
    server = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    var context = new ServletContextHandler();
    context.addServlet(new NotesServlet(), "/");
    server.setHandler(context);
    server.start();
  }

  @AfterAll
  static void stop() throws Exception {
    server.stop();
  }

  @Test
  void columnNamesAndValuesMatchJson() throws IOException {
    var export =
        CsvExporter.of("rows", Row.class, "rowId=id state shipTo.name shipTo.mobile items.sku")
            .withColumn("lines", row -> row.items.size());
    var shipTo = new ShippingAddress("=1+1, \"Ann\"", "+4412", "Road", null, null, null, null);
    var items = List.of(new LineItem("a", 1, 1L, null), new LineItem("b", 1, 1L, null));
    var rows =
        List.of(
            new Row(1, OrderState.AWAITING_PAYMENT, shipTo, items),
            new Row(2, null, null, List.of()));
    var out = new ByteArrayOutputStream();
    export.write(rows.iterator(), out);
    assertThat(out.toString(UTF_8))
        .isEqualTo(
            """
            \uFEFFrowId,state,shipTo.name,shipTo.mobile,items.sku,lines\r
            1,awaiting_payment,"'=1+1, ""Ann\"\"",'+4412,a;b,2\r
            2,,,,,0\r
            """);
  }

  @Test
  void unknownPropertyPathFailsAtConstruction() {
    assertThatThrownBy(() -> CsvExporter.of("rows", Row.class, "items.name"))
        .hasMessage("Row has no field items.name");
  }

  @Test
  void randomTextSurvivesExportAndImport() throws IOException {
    var random = new Random(4);
    var alphabet = "=+-@\t\r\n,;\"' é顺x";
    var texts =
        Stream.generate(
                () -> {
                  var text =
                      new StringBuilder().append("=+-@\t\r\"',;x".charAt(random.nextInt(11)));
                  random
                      .ints(6, 0, alphabet.length())
                      .forEach(i -> text.append(alphabet.charAt(i)));
                  return text + "z";
                })
            .limit(2000)
            .toList();
    var out = new ByteArrayOutputStream();
    NOTES.write(texts.stream().map(Note::new).iterator(), out);
    var imported = new ArrayList<String>();
    ImportFile.read(
        new Upload(new ByteArrayInputStream(out.toByteArray()), UTF_8),
        ImportOptions.from(Map.of("column.carrier", new String[] {"text"})),
        ColumnMapping.load("test").require("carrier"),
        file ->
            file.importRows(
                100, rows -> rows.forEach(row -> imported.add(row.getText("carrier")))));
    assertThat(imported).isEqualTo(texts);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          */*                              | application/json
          application/json, text/csv       | application/json
          text/csv;q=0, */*                | application/json
          text/csv                         | text/csv
          text/csv;charset=utf-8, */*      | text/csv
          application/json;q=0.5, text/csv | text/csv
          """)
  void csvIsReturnedOnlyWhenPreferredOverJson(String accept, String type) throws Exception {
    assertThat(get("", accept).headers().firstValue("Content-Type").orElseThrow()).startsWith(type);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 100_000})
  void failureAfterFirstRowAbortsTheConnection(int row) throws Exception {
    assertThat(get("", "text/csv").body()).isEqualTo("\uFEFFtext\r\n0\r\n1\r\n2\r\n");
    assertThatThrownBy(() -> get("?failAt=" + row, "text/csv")).isInstanceOf(IOException.class);
  }

  @Test
  void failureBeforeFirstRowReturnsErrorStatus() throws Exception {
    assertThat(get("?failAt=0", "text/csv").statusCode()).isEqualTo(500);
  }

  private static HttpResponse<String> get(String query, String accept) throws Exception {
    try (var client = HttpClient.newHttpClient()) {
      var request =
          HttpRequest.newBuilder(URI.create(server.getURI() + query)).header("Accept", accept);
      return client.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
  }
}
