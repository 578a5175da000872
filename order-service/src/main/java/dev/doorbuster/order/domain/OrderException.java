package dev.doorbuster.order.domain;

import dev.doorbuster.platform.error.ApiException;
import java.util.Locale;
import java.util.Objects;

/** A command that violates a business rule. It is thrown before any state changes. */
public final class OrderException extends RuntimeException {
  /** The lower-case name is the API's error {@code code}. */
  enum Reason {
    ORDER_CLOSED,
    ADDRESS_FIXED,
    TOO_MANY_CHANGES,
    TOO_MANY_CANCELLATIONS,
    NOT_AWAITING_PAYMENT,
    ALREADY_SHIPPED,
    REFERENCE_USED,
    NOT_LATER,
    NEGATIVE_TOTAL,
    TOTAL_TOO_LARGE,
    ABOVE_KEPT,
    ABOVE_REFUND_DUE
  }

  private final Reason reason;

  OrderException(Reason reason, String message) {
    super(message, null, false, false);
    this.reason = reason;
  }

  public ApiException toApiException() {
    int status =
        switch (reason) {
          case NOT_LATER, NEGATIVE_TOTAL, TOTAL_TOO_LARGE, ABOVE_KEPT, ABOVE_REFUND_DUE -> 422;
          default -> 409;
        };
    var code = reason.name().toLowerCase(Locale.ROOT);
    return ApiException.of(status, code, Objects.requireNonNull(getMessage()));
  }
}
