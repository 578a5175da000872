package dev.doorbuster.distribution.claim;

import dev.doorbuster.events.validation.Validation;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The parameters of a new claim. Every component has a default. */
record CreateClaimRequest(
    @Nullable Integer max, @Nullable Integer leaseSeconds, Claim.@Nullable OnLapse onLapse) {

  static final CreateClaimRequest DEFAULT = new CreateClaimRequest(null, null, null);

  CreateClaimRequest {
    Validation.requireRange("max", Objects.requireNonNullElse(max, 1), 1, 1000);
    Validation.requireRange(
        "leaseSeconds", Objects.requireNonNullElse(leaseSeconds, 1), 1, Integer.MAX_VALUE);
  }

  int resolveMax() {
    return Objects.requireNonNullElse(max, 100);
  }

  int resolveLeaseSeconds() {
    return Objects.requireNonNullElse(leaseSeconds, 3600);
  }

  Claim.OnLapse resolveOnLapse() {
    return Objects.requireNonNullElse(onLapse, Claim.OnLapse.HOLD);
  }
}
