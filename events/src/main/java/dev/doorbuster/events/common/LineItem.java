package dev.doorbuster.events.common;

import dev.doorbuster.events.validation.Validation;
import org.jspecify.annotations.Nullable;

/** Units of one product, at a price in minor units. */
public record LineItem(String sku, Integer quantity, Long unitPrice, @Nullable String title) {

  public static final int MAX_QUANTITY = 1_000_000;

  public LineItem {
    Validation.requireText("sku", sku, 64);
    Validation.requireRange("quantity", quantity, 1, MAX_QUANTITY);
    Validation.requireRange("unitPrice", unitPrice, 0, Validation.MAX_AMOUNT);
    Validation.requireMaxLength("title", title, 200);
  }
}
