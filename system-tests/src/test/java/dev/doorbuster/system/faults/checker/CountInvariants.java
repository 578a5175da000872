package dev.doorbuster.system.faults.checker;

import static dev.doorbuster.system.faults.checker.Guarantee.EXACT_COUNTS;

import dev.doorbuster.system.faults.checker.ApiModel.Order;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Verifies stats-service's counts and members against the acknowledged user ids. */
record CountInvariants(
    OperationHistory history, SystemSnapshot snapshot, List<Violation> violations) {
  void checkAll() {
    for (var count : history.countObservations) {
      if (count.observed() < count.acknowledged() || count.observed() > count.sent()) {
        violations.add(
            EXACT_COUNTS.createViolation(
                "count outside the range from acknowledged to sent: %s", count));
      }
    }
    checkMembers("visited", history.activeUserIds);
    checkMembers("sign_in", history.signedInUserIds);
    checkMembers("ordered", snapshot.orders.stream().map(Order::userId).toList());
    checkMembers(
        "paid",
        snapshot.orders.stream()
            .filter(order -> order.paidAt() != null)
            .map(Order::userId)
            .toList());
  }

  private void checkMembers(String event, Collection<String> expected) {
    var members = snapshot.userIdsByEvent.get(event);
    var missing = subtract(expected, members);
    var unexpected = subtract(members, expected);
    if (!missing.isEmpty()
        || !unexpected.isEmpty()
        || Set.copyOf(members).size() != members.size()) {
      violations.add(
          EXACT_COUNTS.createViolation(
              "%d members of event %s: missing %s, unexpected %s",
              members.size(), event, missing, unexpected));
    }
  }

  private static Set<String> subtract(Collection<String> users, Collection<String> excluded) {
    var difference = new TreeSet<>(users);
    excluded.forEach(difference::remove);
    return difference;
  }
}
