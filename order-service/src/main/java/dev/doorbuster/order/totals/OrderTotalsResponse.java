package dev.doorbuster.order.totals;

import dev.doorbuster.events.order.OrderState;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/**
 * Order counts and amounts.
 *
 * @param refundDue the number of orders with a refund due, regardless of {@code since} and {@code
 *     until}
 * @param needsAddress the number of paid orders without an address, regardless of {@code since} and
 *     {@code until}
 */
record OrderTotalsResponse(
    long total,
    Map<OrderState, Long> counts,
    long refundDue,
    long needsAddress,
    List<CurrencyAmounts> amounts) {

  /** The sums of one currency's orders, in minor units. */
  record CurrencyAmounts(
      String currency,
      BigInteger received,
      BigInteger kept,
      BigInteger refundDue,
      BigInteger refunded) {}
}
