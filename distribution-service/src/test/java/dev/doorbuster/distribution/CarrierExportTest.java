package dev.doorbuster.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.platform.csv.XlsxWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.UUID;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;

class CarrierExportTest extends DistributionTestFixture {

  private final String reference = "R" + UUID.randomUUID();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Order - Number,Carrier - Name,Shipment - Tracking Number\n%s,DHL,0012",
        "Shipment ID,Order ID,Order Number,Provider,Tracking ID\n7,8,#%s,DHL,'0012",
        "Order ID,Courier,Tracking #\n%s,DHL,0012",
        "id,carrier,trackingNumber\n%s,DHL,0012"
      })
  void shipmentIsDispatchedByShopReference(String csv) {
    var shipment = createWithReference();

    var report = csvClient.post("/v1/dispatches", csv.formatted(reference)).expectStatus(200);

    assertThat(report.getField("errors")).isEmpty();
    assertThat(shipment.fetch().getString("trackingNumber")).isEqualTo("0012");
  }

  @Test
  void shipmentIsDispatchedByOrderNumberWithTrackingUrl() {
    var shipment = createPending();
    service
        .getBean(JdbcTemplate.class)
        .update(
            "UPDATE shipment SET order_number = '6KQ2M-7XW0T4' WHERE user_id = ?",
            shipment.order().userId());
    var csv = "Order #,Carrier,Tracking,Tracking URL\n6KQ2M-7XW0T4,DHL,T1,https://dhl.example/T1";

    csvClient.post("/v1/dispatches", csv).expectStatus(200);

    assertThat(shipment.fetch().getString("trackingUrl")).isEqualTo("https://dhl.example/T1");
  }

  @Test
  void sharedReferenceIsRejectedUnlessOtherShipmentIsCancelled() {
    var first = createWithReference();
    var second = createWithReference();
    var csv = "Order Number,Tracking Number\n" + reference + ",T1";
    var path = "/v1/dispatches?carrier=USPS";

    assertThat(csvClient.post(path, csv).getString("errors.0.reason"))
        .contains("several shipments");

    first.reject("damaged").expectStatus(200);
    csvClient.post(path, csv).expectStatus(200);
    assertThat(second.fetch().getString("carrier")).isEqualTo("USPS");
  }

  @Test
  void errorCellAndVoidedLabelAreRejected() {
    var shipment = createPending();
    var csv =
        "orderId,carrier,trackingNumber,Status\n%1$s,DHL,#N/A,\n%1$s,DHL,NULL,\n%1$s,DHL,T1,Refunded"
            .formatted(shipment.order().id());

    var report = csvClient.post("/v1/dispatches", csv).expectStatus(200);

    assertThat(report.getLong("rejected")).isEqualTo(3);
    assertThat(shipment.getState()).isEqualTo("pending");
  }

  @Test
  void dryRunReturnsSameReportAndDispatchesNothing() {
    var shipment = createPending();
    var csv =
        "shipmentId,carrier,trackingNumber\n"
            + (shipment.id() + ",DHL,T1\n").repeat(500)
            + (shipment.id() + ",DHL,T2\n");

    var dryReport = csvClient.post("/v1/dispatches?dryRun=true", csv).expectStatus(200);

    assertThat(shipment.getState()).isEqualTo("pending");
    assertThat(dryReport.getLong("rejected")).isEqualTo(1);
    assertThat(dryReport.getJson()).isEqualTo(csvClient.post("/v1/dispatches", csv).getJson());
  }

  @Test
  void claimIsExportedAsWorkbookWithTextCells() throws IOException {
    var shipment = createPending();

    var claim = warehouse.idempotent().accept(XlsxWriter.MEDIA_TYPE).post("/v1/claims");

    assertThat(claim.expectStatus(201).getHeader("Content-Type")).startsWith(XlsxWriter.MEDIA_TYPE);
    try (var workbook = new ReadableWorkbook(new ByteArrayInputStream(claim.getBytes()))) {
      var row = workbook.getFirstSheet().read().get(1);
      assertThat(row.getCellAsString(0)).contains(shipment.id());
      assertThat(row.stream().map(cell -> cell == null ? "" : cell.getText()))
          .contains("+447700900123");
    }
  }

  private TestShipment createWithReference() {
    var shipment = createPending();
    service
        .getBean(JdbcTemplate.class)
        .update(
            "UPDATE shipment SET reference = ? WHERE user_id = ?",
            reference,
            shipment.order().userId());
    return shipment;
  }
}
