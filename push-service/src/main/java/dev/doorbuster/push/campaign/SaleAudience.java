package dev.doorbuster.push.campaign;

import dev.doorbuster.events.validation.Validation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The users whose entry in sale {@code id} is in one of {@code states}, optionally for one item.
 */
public record SaleAudience(String id, List<String> states, @Nullable String sku) {
  public SaleAudience {
    Validation.requireId("id", id);
    states =
        Validation.requireList("states", states, 1, 16).stream()
            .map(state -> Validation.requireText("states", state, 32))
            .distinct()
            .toList();
    Validation.requireMaxLength("sku", sku, 64);
  }
}
