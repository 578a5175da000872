package dev.doorbuster.seckill.admission;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.doorbuster.events.common.ShippingAddress;
import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.json.Json;
import dev.doorbuster.platform.security.ApiPrincipal;
import dev.doorbuster.seckill.entry.DrawTicket;
import dev.doorbuster.seckill.redis.EntryDetails;
import dev.doorbuster.seckill.sale.SaleRuleException;
import dev.doorbuster.seckill.sale.SaleRuleException.Reason;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/**
 * The body of an entry request. It is fully validated here, so a queued entry can always be
 * persisted.
 *
 * @param userId required with a key; a buyer token supplies it
 * @param earlyAccess like {@code weight} and {@code identity}, only the shop can assert it: in the
 *     body with a key, or as a claim of a buyer token
 */
record EntryRequest(
    @Nullable String userId,
    @Nullable String sku,
    @Schema(defaultValue = "1") Long quantity,
    @Nullable ShippingAddress shipTo,
    @Schema(defaultValue = "1") Integer attempt,
    @Nullable Boolean earlyAccess,
    @Nullable Integer weight,
    @Nullable List<String> identity) {

  private static final int MAX_IDENTITIES = 10;

  private static final ApiException CLAIM_IN_BODY =
      ApiException.forbidden(
          "forbidden",
          "with a buyer token, earlyAccess, weight and identity come only from its claims");

  EntryRequest {
    if (userId != null) {
      Validation.requireId("userId", userId);
    }
    Validation.requireMaxLength("sku", sku, 64);
    quantity = requireNonNullElse(quantity, 1L);
    if (quantity < 1) {
      throw new InvalidFieldException("quantity", "must be at least 1");
    }
    attempt = requireNonNullElse(attempt, 1);
    if (attempt < 1) {
      throw new InvalidFieldException("attempt", "must be at least 1");
    }
    if (weight != null) {
      Validation.requireRange("weight", weight, 1, DrawTicket.MAX_WEIGHT);
    }
    if (identity != null) {
      identity = Validation.requireList("identity", identity, 0, MAX_IDENTITIES);
      identity.forEach(value -> Validation.requireText("identity", value, 500));
    }
  }

  /** Returns this request with its user id, and with the claims of a buyer token. */
  EntryRequest applyPrincipal(ApiPrincipal principal) {
    if (!principal.isBuyer()) {
      Validation.requirePresent("userId", userId);
      return this;
    }
    var user = userId == null ? principal.userId() : userId;
    principal.requireAccessToUser(user);
    if (earlyAccess != null || weight != null || identity != null) {
      throw CLAIM_IN_BODY;
    }
    var identities = readClaim(principal, "identity", String[].class, "an array of strings");
    return new EntryRequest(
        user,
        sku,
        quantity,
        shipTo,
        attempt,
        readClaim(principal, "earlyAccess", Boolean.class, "true or false"),
        readClaim(principal, "weight", Integer.class, "a whole number"),
        identities == null ? null : Arrays.asList(identities));
  }

  private static <T> @Nullable T readClaim(
      ApiPrincipal principal, String name, Class<T> type, String expected) {
    var value = principal.claims().get(name);
    try {
      return value == null ? null : Json.MAPPER.convertValue(value, type);
    } catch (JacksonException | IllegalArgumentException _) {
      throw new InvalidFieldException(name, "in the token must be " + expected);
    }
  }

  /** Requires the result of {@link #applyPrincipal}. */
  String requireUserId() {
    return requireNonNull(userId);
  }

  AdmissionCommand toCommand(SaleSnapshot sale) {
    var terms = sale.terms();
    int itemIndex = terms.getItemIndex(sku);
    if (quantity > terms.maxQuantity()) {
      throw new SaleRuleException(
          Reason.QUANTITY, "quantity is above the sale's maxQuantity of " + terms.maxQuantity());
    }
    var details =
        new EntryDetails(
            shipTo == null ? "" : Json.MAPPER.writeValueAsString(shipTo),
            weight == null || terms.draw() == null ? 1 : weight,
            terms.earlyAccessAt() != null && Boolean.TRUE.equals(earlyAccess),
            IdentityHasher.hashValues(sale, shipTo, requireNonNullElse(identity, List.of())),
            sale.lastPosition());
    return new AdmissionCommand(
        sale, requireUserId(), attempt, itemIndex, quantity.intValue(), details);
  }
}
