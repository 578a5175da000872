package dev.doorbuster.distribution.shipment;

import dev.doorbuster.events.EventType;
import dev.doorbuster.platform.messaging.outbox.OutboxEventPublisher;
import dev.doorbuster.platform.persistence.TransactionHooks;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Writes the shipments' pending events to the outbox, and reports completions to their claims. */
@Component
class ShipmentEventPublisher {
  private final OutboxEventPublisher outbox;
  private final ApplicationEventPublisher applicationEvents;
  private final MeterRegistry meters;

  ShipmentEventPublisher(
      OutboxEventPublisher outbox,
      ApplicationEventPublisher applicationEvents,
      MeterRegistry meters) {
    this.outbox = outbox;
    this.applicationEvents = applicationEvents;
    this.meters = meters;
  }

  void publishEvents(Collection<Shipment> shipments) {
    var counts = new EnumMap<EventType, Integer>(EventType.class);
    for (var shipment : shipments) {
      for (var type : shipment.drainEvents()) {
        outbox.publish(type, shipment.toSnapshot());
        counts.merge(type, 1, Integer::sum);
      }
    }
    TransactionHooks.afterCommit(() ->
        counts.forEach((type, count) ->
            meters
                .counter("doorbuster.shipment.changes", "type", type.wireName())
                .increment(count)));
  }

  void publishCompletions(List<Shipment> previouslyProcessing) {
    var countByClaimId = new TreeMap<UUID, Integer>();
    for (var shipment : previouslyProcessing) {
      var claimId = shipment.getClaimId();
      if (claimId != null && !shipment.isProcessing()) {
        countByClaimId.merge(claimId, 1, Integer::sum);
      }
    }
    applicationEvents.publishEvent(new ClaimedShipmentsCompleted(countByClaimId));
  }
}
