package dev.doorbuster.push.campaign.audience;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.service.annotation.GetExchange;
import org.springframework.web.service.annotation.HttpExchange;
import tools.jackson.databind.JsonNode;

/** The entry list and the report of seckill-service. */
@HttpExchange("/v1/sales/{saleId}")
interface SaleClient {

  /** With {@code latest}, each user is listed once, with their latest attempt. */
  @GetExchange("/entries")
  Optional<JsonNode> listEntries(
      @PathVariable String saleId,
      @RequestParam(required = false) @Nullable String state,
      @RequestParam(required = false) @Nullable String sku,
      @RequestParam boolean latest,
      @RequestParam int limit,
      @RequestParam(required = false) @Nullable String after);

  @GetExchange("/report")
  Optional<JsonNode> getReport(@PathVariable String saleId);
}
