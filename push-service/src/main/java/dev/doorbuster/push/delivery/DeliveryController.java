package dev.doorbuster.push.delivery;

import static dev.doorbuster.platform.security.Role.SHOP;

import dev.doorbuster.platform.csv.CsvExporter;
import dev.doorbuster.platform.openapi.SuccessResponses;
import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.platform.security.AllowedRoles;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class DeliveryController {
  private static final UUID NO_MATCH_ID = new UUID(-1, -1);
  private static final CsvExporter<DeliveryResponse> CSV_EXPORTER =
      CsvExporter.of(
          "deliveries",
          DeliveryResponse.class,
          """
          id userId channel state reason at attempts campaignId orderId messageId template
          providerId settledAt\
          """);

  private final DeliveryService deliveryService;

  DeliveryController(DeliveryService deliveryService) {
    this.deliveryService = deliveryService;
  }

  @Operation(summary = "List deliveries, with the state of each")
  @AllowedRoles(SHOP)
  @GetMapping("/v1/deliveries")
  @SuccessResponses(csv = true)
  @Nullable CursorPage<DeliveryResponse> listDeliveries(
      @RequestParam @Nullable String campaignId,
      @RequestParam @Nullable String orderId,
      @RequestParam @Nullable String userId,
      @RequestParam @Nullable DeliveryState state,
      @RequestParam @Nullable DeliveryChannel channel,
      CursorPageRequest pageRequest,
      HttpServletRequest request,
      HttpServletResponse response) {
    var filter = new DeliveryFilter(parseId(campaignId), parseId(orderId), userId, state, channel);
    return CSV_EXPORTER.pageOrExport(
        request, response, pageRequest, page -> deliveryService.listDeliveries(filter, page));
  }

  /** Ids are opaque to clients, so a malformed id matches nothing and is not an error. */
  private static @Nullable UUID parseId(@Nullable String text) {
    return text == null ? null : Uuids.tryParse(text).orElse(NO_MATCH_ID);
  }
}
