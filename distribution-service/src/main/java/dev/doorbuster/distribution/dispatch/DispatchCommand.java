package dev.doorbuster.distribution.dispatch;

import dev.doorbuster.distribution.shipment.ShippingLabel;
import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.platform.persistence.Uuids;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A dispatch to record. It identifies the shipment by its id, its order's id, or both. */
record DispatchCommand(
    @Nullable UUID shipmentId,
    @Nullable UUID orderId,
    ShippingLabel label,
    @Nullable UUID claimId) {

  DispatchCommand {
    if (shipmentId == null && orderId == null) {
      throw new InvalidFieldException("orderId", "or shipmentId is required");
    }
  }

  static @Nullable UUID parseId(String field, @Nullable String text) {
    return text == null || text.isBlank()
        ? null
        : Uuids.tryParse(text.strip())
            .orElseThrow(
                () -> new InvalidFieldException(field, text + " is not a valid Doorbuster id"));
  }

  /** Ids are opaque to clients, so a malformed id maps to a claim that holds no shipment. */
  static @Nullable UUID parseClaimId(@Nullable String text) {
    return text == null || text.isBlank()
        ? null
        : Uuids.tryParse(text.strip()).orElseGet(() -> new UUID(0, 0));
  }
}
