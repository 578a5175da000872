package dev.doorbuster.distribution.dispatch;

import dev.doorbuster.distribution.shipment.ShipmentResponse;
import dev.doorbuster.distribution.shipment.ShippingLabel;
import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.platform.batch.ItemResult;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.error.JsonExceptionTranslator;
import dev.doorbuster.platform.imports.ColumnMapping;
import dev.doorbuster.platform.imports.ImportFile;
import dev.doorbuster.platform.imports.ImportReport;
import dev.doorbuster.platform.web.ImportOptions;
import dev.doorbuster.platform.web.Upload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Imports dispatches in bulk. A duplicate counts as accepted, so a file can be uploaded again. */
@Service
class DispatchImportService {

  private static final ColumnMapping COLUMNS =
      ColumnMapping.load("dispatches")
          .require("orderId", "shipmentId", "id", "reference")
          .require("trackingNumber");

  /** An element of the JSON array. */
  record DispatchImportRow(
      @Nullable String shipmentId,
      @Nullable String orderId,
      String carrier,
      String trackingNumber,
      @Nullable String trackingUrl,
      @Nullable String claimId) {

    DispatchCommand toCommand() {
      return new DispatchCommand(
          DispatchCommand.parseId("shipmentId", shipmentId),
          DispatchCommand.parseId("orderId", orderId),
          new ShippingLabel(carrier, trackingNumber, trackingUrl),
          DispatchCommand.parseClaimId(claimId));
    }
  }

  private interface BatchDispatcher {
    List<ItemResult<ShipmentResponse>> dispatchAll(List<DispatchCommand> commands);
  }

  private final DispatchService dispatchService;
  private final ReferenceRepository referenceRepository;
  private final JsonMapper json;

  DispatchImportService(
      DispatchService dispatchService, ReferenceRepository referenceRepository, JsonMapper json) {
    this.dispatchService = dispatchService;
    this.referenceRepository = referenceRepository;
    this.json = json;
  }

  ImportReport importFile(Upload upload, ImportOptions options, @Nullable String defaultCarrier) {
    var dispatcher = createDispatcher(options);
    return ImportFile.read(
        upload,
        options,
        defaultCarrier == null ? COLUMNS.require("carrier") : COLUMNS,
        file ->
            file.importRows(
                DispatchService.BATCH_SIZE,
                rows -> {
                  var parser = new DispatchRowParser(rows, defaultCarrier, referenceRepository);
                  importBatch(
                      rows.stream().filter(row -> row.getRejection() == null).toList(),
                      parser::parseRow,
                      dispatcher,
                      (row, reason) -> row.reject(DispatchRowParser.appendOrder(reason, row)));
                }));
  }

  ImportReport importJson(List<JsonNode> elements, ImportOptions options) {
    var dispatcher = createDispatcher(options);
    var rejections = new String[elements.size()];
    IntStream.range(0, elements.size())
        .boxed()
        .gather(Gatherers.windowFixed(DispatchService.BATCH_SIZE))
        .forEach(indexes ->
            importBatch(
                indexes,
                i -> parseElement(elements.get(i)),
                dispatcher,
                (i, reason) -> rejections[i] = reason));
    var report = new ImportReport.Builder();
    for (int i = 0; i < rejections.length; i++) {
      report.addRow(i + 1L, i + 1L, rejections[i]);
    }
    return report.build(List.of());
  }

  private BatchDispatcher createDispatcher(ImportOptions options) {
    var simulatedLabels = new HashMap<UUID, ShippingLabel>();
    return options.dryRun()
        ? commands -> dispatchService.simulateAll(commands, simulatedLabels)
        : dispatchService::dispatchAll;
  }

  private static <S> void importBatch(
      List<S> sources,
      Function<S, DispatchCommand> parser,
      BatchDispatcher dispatcher,
      BiConsumer<S, String> rejectionHandler) {
    var validSources = new ArrayList<S>();
    var commands = new ArrayList<DispatchCommand>();
    for (var source : sources) {
      try {
        commands.add(parser.apply(source));
        validSources.add(source);
      } catch (InvalidFieldException | ApiException e) {
        rejectionHandler.accept(source, String.valueOf(e.getMessage()));
      } catch (JacksonException e) {
        rejectionHandler.accept(source, JsonExceptionTranslator.translate(e).detail());
      }
    }
    var results = dispatcher.dispatchAll(commands);
    for (int i = 0; i < results.size(); i++) {
      if (results.get(i) instanceof ItemResult.Failure<?>(var error)) {
        rejectionHandler.accept(validSources.get(i), error.detail());
      }
    }
  }

  private DispatchCommand parseElement(@Nullable JsonNode element) {
    if (element == null || !element.isObject()) {
      throw new InvalidFieldException("a dispatch", "must be an object");
    }
    return json.treeToValue(element, DispatchImportRow.class).toCommand();
  }
}
