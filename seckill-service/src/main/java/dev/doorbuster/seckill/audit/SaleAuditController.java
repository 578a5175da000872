package dev.doorbuster.seckill.audit;

import io.swagger.v3.oas.annotations.Operation;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The audit endpoint. */
@RestController
class SaleAuditController {
  private final SaleAuditService auditService;

  SaleAuditController(SaleAuditService auditService) {
    this.auditService = auditService;
  }

  @Operation(summary = "Count a sale's units and entries, and check that they balance")
  @GetMapping("/v1/sales/{id}/audit")
  SaleAuditResponse auditSale(
      @PathVariable String id, @RequestParam(defaultValue = "true") boolean recount) {
    return auditService.auditSale(id, recount);
  }
}
