package dev.doorbuster.order.update;

import static dev.doorbuster.platform.security.Role.SHOP;

import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.order.domain.LedgerEntry;
import dev.doorbuster.order.domain.LedgerEntry.Kind;
import dev.doorbuster.order.query.OrderResponse;
import dev.doorbuster.platform.openapi.ErrorResponses;
import dev.doorbuster.platform.security.AllowedRoles;
import dev.doorbuster.platform.web.fastpath.NonBlockingEndpoint;
import io.swagger.v3.oas.annotations.Operation;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class PaymentController {
  /** A completed payment or refund. */
  record TransferRequest(String reference, Long amount) {
    TransferRequest {
      validateTransfer(reference, amount);
    }
  }

  /** An amount that the shop owes the buyer. */
  record CreditRequest(String reference, Long amount, String reason) {
    CreditRequest {
      validateTransfer(reference, amount);
      Validation.requireText("reason", reason, 500);
    }
  }

  private final OrderUpdateService updateService;

  PaymentController(OrderUpdateService updateService) {
    this.updateService = updateService;
  }

  @Operation(summary = "Record a payment. One that does not pay the order is added to refundDue")
  @ErrorResponses({"409 reference_used", "422 total_too_large"})
  @AllowedRoles(SHOP)
  @NonBlockingEndpoint
  @PostMapping("/v1/orders/{id}/payments")
  CompletableFuture<ResponseEntity<OrderResponse>> recordPayment(
      @PathVariable String id, @RequestBody TransferRequest payment) {
    return updateService
        .recordLedgerEntry(
            id, new LedgerEntry(Kind.PAYMENT, payment.reference(), payment.amount(), null))
        .thenApply(ResponseEntity::ok);
  }

  @Operation(summary = "Record a credit to the buyer, such as for a return")
  @ErrorResponses({"409 reference_used", "422 above_kept"})
  @AllowedRoles(SHOP)
  @NonBlockingEndpoint
  @PostMapping("/v1/orders/{id}/credits")
  CompletableFuture<ResponseEntity<OrderResponse>> recordCredit(
      @PathVariable String id, @RequestBody CreditRequest credit) {
    return updateService
        .recordLedgerEntry(
            id, new LedgerEntry(Kind.CREDIT, credit.reference(), credit.amount(), credit.reason()))
        .thenApply(ResponseEntity::ok);
  }

  @Operation(summary = "Record a completed refund")
  @ErrorResponses({"409 reference_used", "422 above_refund_due"})
  @AllowedRoles(SHOP)
  @NonBlockingEndpoint
  @PostMapping("/v1/orders/{id}/refunds")
  CompletableFuture<ResponseEntity<OrderResponse>> recordRefund(
      @PathVariable String id, @RequestBody TransferRequest refund) {
    return updateService
        .recordLedgerEntry(
            id, new LedgerEntry(Kind.REFUND, refund.reference(), refund.amount(), null))
        .thenApply(ResponseEntity::ok);
  }

  private static void validateTransfer(String reference, Long amount) {
    Validation.requireText("reference", reference, 200);
    Validation.requireRange("amount", amount, 1, Validation.MAX_AMOUNT);
  }
}
