package dev.doorbuster.order.placement;

import static dev.doorbuster.platform.security.Role.SHOP;

import dev.doorbuster.order.query.OrderResponse;
import dev.doorbuster.platform.idempotency.IdempotencyKey;
import dev.doorbuster.platform.openapi.ErrorResponses;
import dev.doorbuster.platform.security.AllowedRoles;
import dev.doorbuster.platform.web.fastpath.NonBlockingEndpoint;
import io.swagger.v3.oas.annotations.Operation;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class OrderPlacementController {
  private final OrderPlacementBatcher batcher;

  OrderPlacementController(OrderPlacementBatcher batcher) {
    this.batcher = batcher;
  }

  @Operation(summary = "Place an order")
  @ErrorResponses({"409 reference_used", "422 negative_total", "422 total_too_large"})
  @AllowedRoles(SHOP)
  @NonBlockingEndpoint
  @PostMapping("/v1/orders")
  @ResponseStatus(HttpStatus.CREATED)
  CompletableFuture<ResponseEntity<OrderResponse>> placeOrder(
      IdempotencyKey key, @RequestBody CreateOrderRequest request) {
    return batcher
        .placeOrder(key, request)
        .thenApply(order -> new ResponseEntity<>(order, HttpStatus.CREATED));
  }
}
