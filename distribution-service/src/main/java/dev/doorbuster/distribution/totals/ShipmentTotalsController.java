package dev.doorbuster.distribution.totals;

import static dev.doorbuster.platform.security.Role.SHOP;
import static dev.doorbuster.platform.security.Role.WAREHOUSE;

import dev.doorbuster.distribution.totals.ShipmentTotalsService.ShipmentTotalsResponse;
import dev.doorbuster.platform.rollup.IdTimeRange;
import dev.doorbuster.platform.security.AllowedRoles;
import io.swagger.v3.oas.annotations.Operation;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ShipmentTotalsController {
  private final ShipmentTotalsService totalsService;

  ShipmentTotalsController(ShipmentTotalsService totalsService) {
    this.totalsService = totalsService;
  }

  @GetMapping("/v1/shipments/totals")
  @AllowedRoles({SHOP, WAREHOUSE})
  @Operation(summary = "Count shipments by state, all or those created since an instant")
  ShipmentTotalsResponse getTotals(@RequestParam(required = false) @Nullable Instant since) {
    return totalsService.getTotals(IdTimeRange.of(since, null));
  }
}
