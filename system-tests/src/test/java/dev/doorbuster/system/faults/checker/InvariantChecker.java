package dev.doorbuster.system.faults.checker;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Verifies a system snapshot against the responses that clients received. */
public final class InvariantChecker {
  private InvariantChecker() {}

  /**
   * Also reports asynchronous work that is still pending, so callers poll until the result is
   * empty.
   */
  public static List<Violation> findViolations(OperationHistory history, SystemSnapshot snapshot) {
    var violations = new ArrayList<Violation>();
    new SaleInvariants(history, snapshot, violations).checkAll();
    new OrderInvariants(history, snapshot, violations).checkAll();
    new MessageInvariants(history, snapshot, violations).checkAll();
    new CountInvariants(history, snapshot, violations).checkAll();
    new EventInvariants(history, snapshot, violations).checkAll();
    return violations.stream().distinct().toList();
  }

  /** Returns a function from a key to its items. Items with a null key are omitted. */
  static <T> Function<String, List<T>> indexBy(
      Collection<T> items, Function<T, String> keyExtractor) {
    Map<String, List<T>> groups =
        items.stream()
            .filter(item -> keyExtractor.apply(item) != null)
            .collect(groupingBy(keyExtractor));
    return lookupKey -> groups.getOrDefault(lookupKey, List.of());
  }
}
