package dev.doorbuster.distribution.shipment;

import dev.doorbuster.platform.error.ApiException;
import java.util.Locale;
import java.util.Objects;

/** A command that violates a business rule. It is thrown before any state changes. */
public final class ShipmentException extends RuntimeException {
  /** The lower-case name is the API's error {@code code}. */
  enum Reason {
    NOT_PENDING,
    CANCELLED,
    ALREADY_DISPATCHED,
    HELD_BY_ANOTHER_CLAIM,
    NOT_DISPATCHED,
    TOO_MUCH_TRACKING
  }

  private final Reason reason;

  ShipmentException(Reason reason, String message) {
    super(message, null, false, false);
    this.reason = reason;
  }

  public ApiException toApiException() {
    int status = reason == Reason.TOO_MUCH_TRACKING ? 422 : 409;
    var code = reason.name().toLowerCase(Locale.ROOT);
    return ApiException.of(status, code, Objects.requireNonNull(getMessage()));
  }
}
