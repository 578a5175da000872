package dev.doorbuster.order.messaging;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.push.DeliveryResult;
import dev.doorbuster.order.history.OrderHistoryEntry;
import dev.doorbuster.order.history.OrderHistoryRepository;
import dev.doorbuster.platform.messaging.consumer.EventHandler;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Appends the delivery result of each order notification to that order's history. */
@Component
class DeliveryResultEventHandler implements EventHandler<DeliveryResult> {
  private final OrderHistoryRepository historyRepository;

  DeliveryResultEventHandler(OrderHistoryRepository historyRepository) {
    this.historyRepository = historyRepository;
  }

  @Override
  public Set<EventType> getEventTypes() {
    return Set.of(EventType.PUSH_SETTLED);
  }

  @Override
  public void handle(List<Event<DeliveryResult>> events) {
    var entries = new ArrayList<OrderHistoryEntry>();
    for (var event : events) {
      var orderId = event.data().orderId();
      if (orderId != null) {
        entries.add(OrderHistoryEntry.create(orderId, event).withDetails(toDetails(event.data())));
      }
    }
    historyRepository.appendIfAbsent(entries);
  }

  /**
   * Omits the failure reason, because a provider's error text can contain the recipient's address.
   */
  private static Map<String, Object> toDetails(DeliveryResult result) {
    var details = new HashMap<String, Object>();
    details.put("channel", result.channel());
    details.put("state", result.state());
    if (result.template() != null) {
      details.put("template", result.template());
    }
    return details;
  }
}
