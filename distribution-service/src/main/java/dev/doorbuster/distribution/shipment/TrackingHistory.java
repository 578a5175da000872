package dev.doorbuster.distribution.shipment;

import dev.doorbuster.events.shipment.ShipmentState;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules for a shipment's list of tracking events, which arrive in any order. */
final class TrackingHistory {

  private static final int MAX_EVENTS = 500;

  /** Capacity beyond {@link #MAX_EVENTS}, so that a full list still accepts the outcome. */
  private static final int RESERVED_FOR_FINAL_EVENTS = 10;

  private TrackingHistory() {}

  /** Returns a copy of {@code events} with {@code event}, sorted by {@code occurredAt}. */
  static List<TrackingEvent> insertEvent(List<TrackingEvent> events, TrackingEvent event) {
    if (events.size() >= MAX_EVENTS + (event.hasFinalStatus() ? RESERVED_FOR_FINAL_EVENTS : 0)) {
      throw new ShipmentException(
          ShipmentException.Reason.TOO_MUCH_TRACKING,
          "a shipment keeps at most " + MAX_EVENTS + " tracking events");
    }
    return Stream.concat(events.stream(), Stream.of(event))
        .sorted(Comparator.comparing(TrackingEvent::occurredAt))
        .toList();
  }

  /** Returns the state of the final event that occurred last. RETURNED wins a tie. */
  static Optional<ShipmentState> findFinalState(List<TrackingEvent> events) {
    return events.stream()
        .filter(TrackingEvent::hasFinalStatus)
        .max(Comparator.comparing(TrackingEvent::occurredAt).thenComparing(TrackingEvent::status))
        .map(event ->
            event.status() == TrackingEvent.Status.DELIVERED
                ? ShipmentState.DELIVERED
                : ShipmentState.RETURNED);
  }
}
