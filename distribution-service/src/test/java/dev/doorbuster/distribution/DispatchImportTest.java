package dev.doorbuster.distribution;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.testkit.TestResponse;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DispatchImportTest extends DistributionTestFixture {

  @Test
  void multilineAddressSurvivesRoundTripAndErrorsReportFileLines() {
    var first =
        createPending(
            OrderEventFactory.forRandomUser()
                .withAddress(OrderEventFactory.createAddress("Flat 2, \"The Mill\"\nMill Lane")));
    var second = createPending();
    var claim = createClaim(2);
    var csv = warehouse.accept("text/csv").get(getClaimPath(claim)).expectStatus(200).getText();
    assertThat(csv)
        .startsWith("\uFEFFshipmentId,orderId,reference,state,")
        .contains(
            ",mug;tea,2;1,Mug;,Ann Lee,'+447700900123,\"Flat 2, \"\"The Mill\"\"\nMill Lane\",");

    var filled = csv.replaceFirst(",,\r\n", ",DHL,T1\r\n").replaceFirst(",,\r\n", ",DHL,\r\n");
    var report = csvClient.post("/v1/dispatches", filled).expectStatus(200);

    assertThat(report.getLong("accepted")).isEqualTo(1);
    assertThat(getErrors(report))
        .containsExactly(
            "4 trackingNumber is required (order W-1001, " + second.order().id() + ")");
    assertThat(report.getLong("errors.0.row")).isEqualTo(3);
    assertThat(first.getState()).isEqualTo("dispatched");
    assertThat(second.getState()).isEqualTo("processing");
    assertThat(csvClient.post("/v1/dispatches", filled).getJson()).isEqualTo(report.getJson());
  }

  @Test
  void trackingNumbersKeepAllDigitsAndRoundedOnesAreRejected() {
    var shipments = createPending(4);
    var csv =
        """
        Monday's shipments

        Tracking Number;Carrier;Order ID
        9400111899223344556677;USPS;%s
        00340434161094015902;DHL;%s
        9.4001E+21;USPS;%s
        9,4001E+21;USPS;%s
        """
            .formatted(shipments.stream().map(shipment -> shipment.order().id()).toArray());
    var report = csvClient.post("/v1/dispatches", csv).expectStatus(200);

    assertThat(shipments.get(0).fetch().getString("trackingNumber"))
        .isEqualTo("9400111899223344556677");
    assertThat(shipments.get(1).fetch().getString("trackingNumber"))
        .isEqualTo("00340434161094015902");
    assertThat(getErrors(report))
        .satisfiesExactly(
            error -> assertThat(error).startsWith("6 trackingNumber 9.4001E+21 was rounded"),
            error -> assertThat(error).startsWith("7 trackingNumber 9,4001E+21 was rounded"));
  }

  @Test
  void orderExportIsAcceptedAndSpreadsheetTextPrefixesAreStripped() {
    var first = createPending();
    var second = createPending();
    var csv =
        """
        id,carrier,trackingNumber
        %s,DHL,'000123
        %s,DHL,"=""000124\"""
        """
            .formatted(first.order().id(), second.order().id());

    csvClient.post("/v1/dispatches", csv).expectStatus(200);

    assertThat(first.fetch().getString("trackingNumber")).isEqualTo("000123");
    assertThat(second.fetch().getString("trackingNumber")).isEqualTo("000124");
  }

  @Test
  void csvOfReleasedClaimCannotDispatchShipmentOfAnotherClaim() {
    var shipment = createPending();
    var first = warehouse.idempotent().accept("text/csv").post("/v1/claims").expectStatus(201);
    warehouse.post(first.getHeader("Location") + "/release").expectStatus(200);
    createClaim(1);

    var report =
        csvClient
            .post("/v1/dispatches", first.getText().replace(",,\r\n", ",DHL,T1\r\n"))
            .expectStatus(200);
    assertThat(getErrors(report))
        .singleElement()
        .asString()
        .startsWith("2 the shipment is processing: another claim holds it");
    assertThat(shipment.getState()).isEqualTo("processing");
  }

  @Test
  void invalidArrayElementDoesNotAffectOthers() {
    var shipments = createPending(2);
    var first = shipments.get(0);
    var second = shipments.get(1);
    var unknown = UUID.randomUUID();
    var report =
        warehouse
            .post(
                "/v1/dispatches",
                List.of(
                    Map.of("shipmentId", first.id(), "carrier", "DHL", "trackingNumber", "T1"),
                    Map.of("orderId", first.order().id(), "carrier", "DHL", "trackingNumber", "T9"),
                    Map.of("orderId", unknown, "carrier", "DHL", "trackingNumber", "T2"),
                    Map.of(
                        "orderId",
                        first.order().id(),
                        "shipmentId",
                        second.id(),
                        "carrier",
                        "DHL",
                        "trackingNumber",
                        "T2"),
                    Map.of("orderId", "W-1001", "carrier", "DHL", "trackingNumber", "T2"),
                    Map.of("carrier", "DHL", "trackingNumber", "T2"),
                    Map.of("weight", 3),
                    "T2",
                    Map.of(
                        "orderId", second.order().id(), "carrier", "DHL", "trackingNumber", "T2")))
            .expectStatus(200);

    assertThat(report.getLong("accepted")).isEqualTo(2);
    assertThat(getErrors(report))
        .containsExactly(
            "2 the shipment is dispatched: its label is DHL T1",
            "3 there is no shipment for the order " + unknown,
            "4 orderId is not the order of this shipmentId",
            "5 orderId W-1001 is not a valid Doorbuster id",
            "6 orderId or shipmentId is required",
            "7 weight is not a field of this request",
            "8 a dispatch must be an object");
    assertThat(second.getState()).isEqualTo("dispatched");
  }

  @Test
  void nonUtf8FileIsRejectedUnlessCharsetIsDeclared() {
    var shipment = createPending();
    var bytes =
        ("shipmentId,carrier,trackingNumber\n" + shipment.id() + ",Colis Privé,T1\n")
            .getBytes(ISO_8859_1);
    assertThat(csvClient.post("/v1/dispatches", bytes).expectStatus(400).getString("detail"))
        .contains("line 2", "UTF-8");
    assertThat(shipment.getState()).isEqualTo("pending");

    warehouse
        .contentType("text/csv; charset=windows-1252")
        .post("/v1/dispatches", bytes)
        .expectStatus(200);
    assertThat(shipment.fetch().getString("carrier")).isEqualTo("Colis Privé");
  }

  @Test
  void csvExportIgnoresLimitRequiresAcceptHeaderAndKeepsErrorsAsJson() {
    createPending(3);
    var csv = warehouse.accept("text/csv");
    assertThat(csv.get("/v1/shipments?state=pending&limit=1").expectStatus(200).getText())
        .hasLineCount(4);
    assertThat(warehouse.accept("*/*").get("/v1/shipments?state=pending").getItems()).hasSize(3);
    for (var response :
        List.of(
            csv.get("/v1/shipments?state=lost").expectStatus(400),
            csv.get("/v1/claims/none").expectStatus(404))) {
      assertThat(response.getHeader("Content-Type")).startsWith("application/problem+json");
    }
  }

  private static List<String> getErrors(TestResponse report) {
    return report.getField("errors").valueStream().map(DispatchImportTest::formatError).toList();
  }

  private static String formatError(JsonNode error) {
    return error.get("line").asString() + " " + error.get("reason").asString();
  }
}
