package dev.doorbuster.order.totals;

import static dev.doorbuster.platform.security.Role.SHOP;

import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.rollup.IdTimeRange;
import dev.doorbuster.platform.security.AllowedRoles;
import io.swagger.v3.oas.annotations.Operation;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class OrderTotalsController {

  private final OrderTotalsService totalsService;

  OrderTotalsController(OrderTotalsService totalsService) {
    this.totalsService = totalsService;
  }

  @Operation(summary = "Count orders by state, and sum their amounts by currency")
  @AllowedRoles(SHOP)
  @GetMapping("/v1/orders/totals")
  OrderTotalsResponse getTotals(
      @RequestParam(required = false) @Nullable String saleId,
      @RequestParam(required = false) @Nullable Instant since,
      @RequestParam(required = false) @Nullable Instant until) {
    Validation.requireIdOrNull("saleId", saleId);
    return totalsService.getTotals(saleId, IdTimeRange.of(since, until));
  }
}
