package dev.doorbuster.seckill.report;

import static dev.doorbuster.platform.security.Role.SHOP;

import dev.doorbuster.platform.security.AllowedRoles;
import io.swagger.v3.oas.annotations.Operation;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** The report endpoint. */
@RestController
class SaleReportController {
  private final SaleReportService reportService;

  SaleReportController(SaleReportService reportService) {
    this.reportService = reportService;
  }

  @Operation(summary = "Read a sale's revenue, demand for each item and timeline")
  @AllowedRoles(SHOP)
  @GetMapping("/v1/sales/{id}/report")
  SaleReportResponse getReport(@PathVariable String id) {
    return reportService.getReport(id);
  }
}
