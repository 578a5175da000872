package dev.doorbuster.push.messaging;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.common.EventData;
import dev.doorbuster.events.order.OrderSnapshot;
import dev.doorbuster.events.sale.EntryResult;
import dev.doorbuster.events.sale.SaleWon;
import dev.doorbuster.platform.messaging.consumer.EventHandler;
import dev.doorbuster.push.notification.EventNotificationService;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Notifies buyers of their entries' results and of changes to their orders. */
@Component
class OrderNotificationEventHandler implements EventHandler<EventData> {

  private static final Set<EventType> TYPES =
      Stream.of(SaleWon.class, EntryResult.class, OrderSnapshot.class)
          .flatMap(dataType -> EventType.findByDataType(dataType).stream())
          .collect(Collectors.toUnmodifiableSet());

  private final EventNotificationService notifications;

  OrderNotificationEventHandler(EventNotificationService notifications) {
    this.notifications = notifications;
  }

  @Override
  public Set<EventType> getEventTypes() {
    return TYPES;
  }

  @Override
  public void handle(List<Event<EventData>> events) {
    notifications.applyEvents(events);
  }
}
