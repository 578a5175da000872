package dev.doorbuster.order.domain;

import dev.doorbuster.events.EventType;
import dev.doorbuster.order.history.OrderHistoryEntry;
import dev.doorbuster.order.history.OrderHistoryRepository;
import dev.doorbuster.platform.messaging.outbox.OutboxEventPublisher;
import dev.doorbuster.platform.persistence.TransactionHooks;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import org.springframework.stereotype.Component;

/** Writes the orders' pending events to the outbox, and their history entries to the database. */
@Component
class OrderEventPublisher {
  private final OutboxEventPublisher outbox;
  private final OrderHistoryRepository historyRepository;
  private final MeterRegistry meters;

  OrderEventPublisher(
      OutboxEventPublisher outbox, OrderHistoryRepository historyRepository, MeterRegistry meters) {
    this.outbox = outbox;
    this.historyRepository = historyRepository;
    this.meters = meters;
  }

  void publishEvents(List<Order> orders) {
    var counts = new EnumMap<EventType, Integer>(EventType.class);
    var historyEntries = new ArrayList<OrderHistoryEntry>();
    for (var order : orders) {
      for (var event : order.getPendingChanges().drainEvents()) {
        outbox.publish(event.type(), event.snapshot());
        counts.merge(event.type(), 1, Integer::sum);
      }
      historyEntries.addAll(order.getPendingChanges().drainHistory());
    }
    historyRepository.append(historyEntries);
    TransactionHooks.afterCommit(() ->
        counts.forEach((type, count) ->
            meters.counter("doorbuster.orders.events", "type", type.wireName()).increment(count)));
  }
}
