package dev.doorbuster.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.platform.csv.XlsxWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Opens a claim in headless LibreOffice, types in the labels, and imports the saved file. */
@Tag("spreadsheet")
class LibreOfficeTest extends DistributionTestFixture {

  private static final List<String> TRACKING_NUMBERS =
      List.of("9400111899223344556677", "00340434161094015902");

  /** FormulaLocal parses its value like keyboard input, so the cell's format decides the type. */
  @SuppressWarnings("InlineFormatString") // Too long to read inside the call.
  private static final String MACRO =
      """
      Sub FillClaim
        Dim options(1) As New com.sun.star.beans.PropertyValue
        options(0).Name = "Hidden" : options(0).Value = True
        options(1).Name = "FilterOptions" : options(1).Value = "44,34,76"
        document = StarDesktop.loadComponentFromURL("%s", "_blank", 0, options())
        sheet = document.Sheets(0)
        numbers = Array("%s")
        For column = 0 To 50
          header = sheet.getCellByPosition(column, 0).String
          For row = 0 To UBound(numbers)
            cell = sheet.getCellByPosition(column, row + 1)
            If header = "carrier" Then cell.FormulaLocal = "DHL"
            If header = "trackingNumber" Then cell.FormulaLocal = numbers(row)
          Next
        Next
        options(0).Name = "FilterName" : options(0).Value = "%s"
        document.storeToURL("%s", options())
        document.close(True)
      End Sub
      """;

  @TempDir static Path profileDirectory;
  @TempDir Path directory;

  @BeforeAll
  static void createProfile() throws Exception {
    runLibreOffice("--terminate_after_init");
  }

  @ParameterizedTest
  @CsvSource({
    "Calc MS Excel 2007 XML," + XlsxWriter.MEDIA_TYPE,
    "Text - txt - csv (StarCalc),text/csv"
  })
  void workbookClaimKeepsAllDigits(String filter, String mediaType) throws Exception {
    var shipments = createPending(TRACKING_NUMBERS.size());

    var saved = fillClaim(XlsxWriter.MEDIA_TYPE, "claim.xlsx", filter);
    var report = warehouse.contentType(mediaType).post("/v1/dispatches", saved).expectStatus(200);

    assertThat(report.getField("errors")).isEmpty();
    assertThat(shipments)
        .extracting(shipment -> shipment.fetch().getString("trackingNumber"))
        .isEqualTo(TRACKING_NUMBERS);
  }

  @Test
  void numbersRoundedInCsvClaimAreRejected() throws Exception {
    createPending(TRACKING_NUMBERS.size());

    var saved = fillClaim("text/csv", "claim.csv", "Calc MS Excel 2007 XML");
    var report = csvClient.post("/v1/dispatches", saved).expectStatus(200);

    assertThat(report.getField("errors").findValuesAsString("reason"))
        .hasSize(TRACKING_NUMBERS.size())
        .allMatch(reason -> reason.contains("was rounded"));
  }

  private byte[] fillClaim(String mediaType, String fileName, String filter) throws Exception {
    var claim = warehouse.idempotent().accept(mediaType).post("/v1/claims").expectStatus(201);
    var input = Files.write(directory.resolve(fileName), claim.getBytes());
    var output = directory.resolve("saved");
    var macro =
        MACRO.formatted(
            input.toUri(), String.join("\", \"", TRACKING_NUMBERS), filter, output.toUri());
    Files.writeString(
        profileDirectory.resolve("user/basic/Standard/Module1.xba"),
        """
        <script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1"
          script:language="StarBasic">%s</script:module>
        """
            .formatted(macro));
    runLibreOffice("macro:///Standard.Module1.FillClaim");
    return Files.readAllBytes(output);
  }

  private static void runLibreOffice(String argument) throws Exception {
    var profile = "-env:UserInstallation=" + profileDirectory.toUri();
    var process =
        new ProcessBuilder("soffice", "--headless", "--norestore", profile, argument)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("soffice %s exits", argument).isTrue();
      assertThat(process.exitValue()).isZero();
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }
}
