package dev.doorbuster.distribution.dispatch;

import static dev.doorbuster.platform.security.Role.WAREHOUSE;

import dev.doorbuster.distribution.shipment.ShipmentResponse;
import dev.doorbuster.distribution.shipment.ShippingLabel;
import dev.doorbuster.platform.csv.XlsxWriter;
import dev.doorbuster.platform.imports.ImportReport;
import dev.doorbuster.platform.openapi.ErrorResponses;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.platform.security.AllowedRoles;
import dev.doorbuster.platform.web.ImportOptions;
import dev.doorbuster.platform.web.Upload;
import dev.doorbuster.platform.web.fastpath.NonBlockingEndpoint;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
class DispatchController {

  private static final String IMPORT_SUMMARY =
      "Dispatch many shipments, from a CSV or XLSX file or a JSON array";

  record DispatchRequest(
      String carrier,
      String trackingNumber,
      @Nullable String trackingUrl,
      @Nullable String claimId) {}

  private final DispatchService dispatchService;
  private final DispatchImportService importService;

  DispatchController(DispatchService dispatchService, DispatchImportService importService) {
    this.dispatchService = dispatchService;
    this.importService = importService;
  }

  @NonBlockingEndpoint
  @PostMapping("/v1/shipments/{id}/dispatch")
  @AllowedRoles(WAREHOUSE)
  @Operation(summary = "Record the dispatch of a shipment")
  @ErrorResponses({"409 cancelled", "409 already_dispatched", "409 held_by_another_claim"})
  CompletableFuture<ResponseEntity<ShipmentResponse>> dispatchShipment(
      @PathVariable String id, @RequestBody DispatchRequest body) {
    var label = new ShippingLabel(body.carrier(), body.trackingNumber(), body.trackingUrl());
    var command =
        new DispatchCommand(
            Uuids.parseOrNotFound("shipment", id),
            null,
            label,
            DispatchCommand.parseClaimId(body.claimId()));
    return dispatchService.submitDispatch(command).thenApply(ResponseEntity::ok);
  }

  @PostMapping(
      path = "/v1/dispatches",
      consumes = {"text/csv", XlsxWriter.MEDIA_TYPE})
  @AllowedRoles(WAREHOUSE)
  @Operation(summary = IMPORT_SUMMARY)
  ImportReport importFile(
      Upload upload, ImportOptions options, @RequestParam @Nullable String carrier) {
    return importService.importFile(upload, options, carrier);
  }

  /** The elements are bound one by one, so that an invalid one does not fail the request. */
  @PostMapping(path = "/v1/dispatches", consumes = MediaType.APPLICATION_JSON_VALUE)
  @AllowedRoles(WAREHOUSE)
  @Operation(summary = IMPORT_SUMMARY)
  ImportReport importJson(
      @io.swagger.v3.oas.annotations.parameters.RequestBody(
              content =
                  @Content(
                      array =
                          @ArraySchema(
                              schema =
                                  @Schema(
                                      implementation =
                                          DispatchImportService.DispatchImportRow.class))))
          @RequestBody
          List<JsonNode> dispatches,
      ImportOptions options) {
    return importService.importJson(dispatches, options);
  }
}
