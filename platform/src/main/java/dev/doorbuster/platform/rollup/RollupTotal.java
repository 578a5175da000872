package dev.doorbuster.platform.rollup;

import java.math.BigInteger;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The totals of the rows with one state and one value of each dimension.
 *
 * @param dimensions the values of {@link RollupDefinition#dimensions}, in that order
 * @param sums the sum of each measure, by column name
 */
public record RollupTotal(
    String state, List<String> dimensions, long rowCount, Map<String, BigInteger> sums) {

  /** Returns the row count of every constant of {@code stateType}, including zeros. */
  public static <S extends Enum<S>> Map<S, Long> countByState(
      List<RollupTotal> totals, Class<S> stateType) {
    var counts = new EnumMap<S, Long>(stateType);
    EnumSet.allOf(stateType).forEach(state -> counts.put(state, 0L));
    totals.forEach(
        total -> counts.merge(Enum.valueOf(stateType, total.state), total.rowCount, Long::sum));
    return counts;
  }

  public static long countRows(List<RollupTotal> totals) {
    return totals.stream().mapToLong(RollupTotal::rowCount).sum();
  }

  public static BigInteger sumMeasure(List<RollupTotal> totals, String measure) {
    return totals.stream()
        .map(total -> Objects.requireNonNull(total.sums.get(measure)))
        .reduce(BigInteger.ZERO, BigInteger::add);
  }
}
