package dev.doorbuster.seckill.admission;

import static dev.doorbuster.platform.security.Role.BUYER;
import static dev.doorbuster.seckill.sale.SaleExceptionHandler.toApiException;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.openapi.ErrorResponses;
import dev.doorbuster.platform.openapi.SuccessResponses;
import dev.doorbuster.platform.security.AllowedRoles;
import dev.doorbuster.platform.security.ApiPrincipal;
import dev.doorbuster.platform.web.fastpath.NonBlockingEndpoint;
import dev.doorbuster.seckill.admission.AdmissionResult.Created;
import dev.doorbuster.seckill.admission.AdmissionResult.Existing;
import dev.doorbuster.seckill.admission.AdmissionResult.Invalid;
import dev.doorbuster.seckill.admission.AdmissionResult.Queued;
import dev.doorbuster.seckill.entry.EntryResponse;
import dev.doorbuster.seckill.entry.LongPollRegistry;
import dev.doorbuster.seckill.sale.SaleRuleException;
import io.swagger.v3.oas.annotations.Operation;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The entry endpoint. It maps each {@link AdmissionResult} to HTTP. */
@RestController
class AdmissionController {
  /** Shared instances, so that a rejection serializes no JSON. */
  private static final Map<Rejection, ApiException> ERRORS =
      Stream.of(Rejection.values()).collect(toMap(identity(), AdmissionController::createError));

  private final AdmissionService admissionService;

  AdmissionController(AdmissionService admissionService) {
    this.admissionService = admissionService;
  }

  @Operation(summary = "Enter a sale, and wait up to `wait` seconds for the result")
  @ErrorResponses({
    "403 excluded",
    "403 not_invited",
    "409 attempt_active",
    "409 attempts_exhausted",
    "409 drawing",
    "409 duplicate_identity",
    "409 closed",
    "409 not_started",
    "409 paused",
    "409 sold_out",
    "422 quantity",
    "422 sku",
    "429 too_many_requests"
  })
  @NonBlockingEndpoint
  @AllowedRoles(BUYER)
  @SuccessResponses({200, 201, 202})
  @PostMapping("/v1/sales/{id}/entries")
  CompletableFuture<ResponseEntity<EntryResponse>> createEntry(
      @PathVariable String id,
      @RequestParam(defaultValue = "2") int wait,
      @RequestBody EntryRequest request,
      ApiPrincipal principal) {
    LongPollRegistry.validateWaitSeconds(wait);
    return admissionService
        .admitEntry(id, request.applyPrincipal(principal), principal, wait)
        .thenCompose(AdmissionController::toResponse);
  }

  private static CompletableFuture<ResponseEntity<EntryResponse>> toResponse(
      AdmissionResult result) {
    return switch (result) {
      case Created(var entry) -> completedFuture(new ResponseEntity<>(entry, HttpStatus.CREATED));
      case Queued(var entry) -> completedFuture(new ResponseEntity<>(entry, HttpStatus.ACCEPTED));
      case Existing(var entry) -> completedFuture(ResponseEntity.ok(entry));
      case Invalid(var cause) -> failedFuture(toApiException(cause).toCompletionException());
      case Rejection rejection ->
          failedFuture(requireNonNull(ERRORS.get(rejection)).toCompletionException());
    };
  }

  private static ApiException createError(Rejection rejection) {
    return switch (rejection) {
      case SOLD_OUT -> ApiException.conflict("sold_out", "out of stock, with no waitlist slot");
      case CLOSED -> toApiException(SaleRuleException.createClosed());
      case NOT_STARTED -> ApiException.conflict("not_started", "the sale has not started");
      case PAUSED -> ApiException.conflict("paused", "the sale is paused");
      case NOT_INVITED ->
          ApiException.forbidden("not_invited", "the token's sale claim must be this sale's id");
      case DRAWING -> toApiException(SaleRuleException.createDrawing());
      case EXCLUDED -> ApiException.forbidden("excluded", "the user is excluded from this sale");
      case ATTEMPT_ACTIVE ->
          ApiException.conflict(
              "attempt_active", "attempt must follow one that is released, withdrawn or lost");
      case ATTEMPTS_EXHAUSTED ->
          ApiException.conflict("attempts_exhausted", "attempt is above the sale's maxAttempts");
      case DUPLICATE_IDENTITY ->
          ApiException.conflict(
              "duplicate_identity", "another entry has one of this entry's onePer values");
      case TOO_MANY -> AdmissionService.createRateLimiter().getError();
      case FULL -> ApiException.unavailable("the sale's entry queue is full");
      case REBUILDING -> ApiException.unavailable("the sale's Redis state is being rebuilt");
    };
  }
}
