package dev.doorbuster.events.common;

import dev.doorbuster.events.validation.Validation;
import java.math.BigInteger;
import java.util.List;

/** An amount in addition to the items. A discount is subtracted, and other kinds are added. */
public record Charge(Kind type, Long amount) {

  public static final int MAX_COUNT = 100;

  /** The purpose of a charge. */
  public enum Kind {
    SHIPPING,
    TAX,
    DISCOUNT
  }

  public Charge {
    Validation.requirePresent("type", type);
    Validation.requireRange("amount", amount, 1, Validation.MAX_AMOUNT);
  }

  /** The exact total of items and charges, which can be negative or exceed {@code MAX_AMOUNT}. */
  public static BigInteger calculateTotal(List<LineItem> items, List<Charge> charges) {
    var total = BigInteger.ZERO;
    for (var item : items) {
      var price = BigInteger.valueOf(item.unitPrice());
      total = total.add(price.multiply(BigInteger.valueOf(item.quantity())));
    }
    for (var charge : charges) {
      long signed = charge.type == Kind.DISCOUNT ? -charge.amount : charge.amount;
      total = total.add(BigInteger.valueOf(signed));
    }
    return total;
  }
}
