package dev.doorbuster.stats.messaging;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.order.OrderSnapshot;
import dev.doorbuster.platform.erasure.ErasedUserRepository;
import dev.doorbuster.platform.messaging.consumer.EventHandler;
import dev.doorbuster.stats.activity.store.ActivityEvent;
import dev.doorbuster.stats.activity.store.ActivityWriter;
import dev.doorbuster.stats.calendar.BusinessCalendar;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Records a buyer's activity on the order's creation or payment day, even for a late event. */
@Component
class OrderEventHandler implements EventHandler<OrderSnapshot> {

  private static final Set<EventType> EVENT_TYPES =
      Set.of(EventType.ORDER_CREATED, EventType.ORDER_PAID);

  private final ActivityWriter writer;
  private final ErasedUserRepository erasedUsers;
  private final BusinessCalendar calendar;

  OrderEventHandler(
      ActivityWriter writer, ErasedUserRepository erasedUsers, BusinessCalendar calendar) {
    this.writer = writer;
    this.erasedUsers = erasedUsers;
    this.calendar = calendar;
  }

  @Override
  public Set<EventType> getEventTypes() {
    return EVENT_TYPES;
  }

  @Override
  public void handle(List<Event<OrderSnapshot>> events) {
    var isErased = erasedUsers.loadErasedEventFilter(events);
    var erasedActivities = events.stream().filter(isErased).map(this::toActivityEvent).toList();
    if (!erasedActivities.isEmpty()) {
      writer.recordErasedActivity(erasedActivities);
    }
    writer.recordActivity(
        events.stream().filter(isErased.negate()).map(this::toActivityEvent).toList());
  }

  private ActivityEvent toActivityEvent(Event<OrderSnapshot> event) {
    var order = event.data();
    boolean paid = event.type() == EventType.ORDER_PAID;
    var occurredAt =
        paid ? Objects.requireNonNullElse(order.paidAt(), event.time()) : order.createdAt();

    return new ActivityEvent(
        paid ? "paid" : "ordered", calendar.toDay(occurredAt), List.of(order.userId()));
  }
}
