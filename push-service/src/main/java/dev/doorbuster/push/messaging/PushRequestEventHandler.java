package dev.doorbuster.push.messaging;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.push.PushRequest;
import dev.doorbuster.platform.messaging.consumer.EventHandler;
import dev.doorbuster.push.message.MessageBatchService;
import dev.doorbuster.push.message.PushRequestIdentifier;
import dev.doorbuster.push.message.StaleEventFilter;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Handles {@code push.requested}. A request that HTTP would reject is parked for replay. */
@Component
class PushRequestEventHandler implements EventHandler<PushRequest> {
  private final MessageBatchService messages;
  private final StaleEventFilter staleEventFilter;
  private final PushRequestIdentifier identifier;

  PushRequestEventHandler(
      MessageBatchService messages,
      StaleEventFilter staleEventFilter,
      PushRequestIdentifier identifier) {
    this.identifier = identifier;
    this.messages = messages;
    this.staleEventFilter = staleEventFilter;
  }

  @Override
  public Set<EventType> getEventTypes() {
    return Set.of(EventType.PUSH_REQUESTED);
  }

  @Override
  public void handle(List<Event<PushRequest>> events) {
    var currentEvents = staleEventFilter.retainCurrent(events);
    var batch = messages.beginBatch(currentEvents.stream().map(Event::data).toList());
    // Includes the user id, so that a publisher can use one event id for several users.
    identifier
        .assignIds(currentEvents, event -> event.data().userId() + " " + event.id())
        .forEach((messageId, event) ->
            batch.add(
                event.data(), messageId, event.id(), staleEventFilter.getEffectiveTime(event)));
    batch.flush();
  }
}
