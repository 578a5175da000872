package dev.doorbuster.system.faults.checker;

import static dev.doorbuster.system.faults.checker.Guarantee.DURABILITY;

import java.util.Collections;
import java.util.List;

/**
 * Verifies that every service parks each malformed record exactly once, and parks no valid event.
 */
record EventInvariants(
    OperationHistory history, SystemSnapshot snapshot, List<Violation> violations) {
  void checkAll() {
    snapshot.parkedPayloadsByService.forEach(this::checkParkedEvents);
  }

  private void checkParkedEvents(String service, List<String> payloads) {
    for (var payload : payloads) {
      if (!payload.contains(SystemSnapshot.MALFORMED_MARKER)) {
        violations.add(
            DURABILITY.createViolation("%s parked the valid event %s", service, payload));
      }
    }
    for (var payload : history.malformedPayloads) {
      int count = Collections.frequency(payloads, payload);
      if (count != 1) {
        violations.add(
            DURABILITY.createViolation("%s parked %s %d times", service, payload, count));
      }
    }
  }
}
