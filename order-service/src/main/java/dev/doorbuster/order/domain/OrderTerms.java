package dev.doorbuster.order.domain;

import dev.doorbuster.events.common.Charge;
import dev.doorbuster.events.common.LineItem;
import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.order.domain.OrderException.Reason;
import dev.doorbuster.platform.persistence.JsonAttributeConverter;
import dev.doorbuster.platform.persistence.LineItemsConverter;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.Embeddable;
import java.math.BigInteger;
import java.util.List;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/**
 * The immutable part of an order. Its lists are JSON columns, since they are only read with it.
 *
 * @param addressLocked whether a buyer token is forbidden to change the address
 */
@Embeddable
public record OrderTerms(
    @Column(updatable = false) String userId,
    @Column(updatable = false) @Convert(converter = LineItemsConverter.class) List<LineItem> items,
    @Column(updatable = false) @Convert(converter = OrderTerms.ChargesConverter.class)
        List<Charge> charges,
    @Column(updatable = false) long total,
    @Column(updatable = false) String currency,
    @Column(updatable = false) @Nullable String reference,
    @Column(updatable = false) @Nullable String saleId,
    @Column(updatable = false) boolean requiresShipping,
    @Column(updatable = false) boolean addressLocked) {

  public static long calculateTotal(List<LineItem> items, List<Charge> charges) {
    var total = Charge.calculateTotal(items, charges);
    if (total.signum() < 0) {
      throw new OrderException(
          Reason.NEGATIVE_TOTAL, "charges bring the total below 0, to " + total);
    }
    if (total.compareTo(BigInteger.valueOf(Validation.MAX_AMOUNT)) > 0) {
      throw new OrderException(
          Reason.TOTAL_TOO_LARGE,
          "the total of items and charges exceeds " + Validation.MAX_AMOUNT);
    }
    return total.longValueExact();
  }

  @Immutable
  static final class ChargesConverter extends JsonAttributeConverter<List<Charge>> {}
}
