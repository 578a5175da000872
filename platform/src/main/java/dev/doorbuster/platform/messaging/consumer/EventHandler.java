package dev.doorbuster.platform.messaging.consumer;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.common.EventData;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import java.util.List;
import java.util.Set;

/**
 * A bean that applies consumed events. Its bean name is stored with each event that it fails to
 * apply, so renaming it needs a migration of {@code parked_event.handler_name}.
 */
public interface EventHandler<D extends EventData> {

  /** Called for each batch. An event of a type that no handler returns is not parsed. */
  Set<EventType> getEventTypes();

  /** The maximum number of events in one transaction. */
  default int getMaxBatchSize() {
    return Integer.MAX_VALUE;
  }

  /**
   * Must be idempotent and independent of event order. A transient failure is retried indefinitely.
   * After any other, the batch is bisected and the failing event is parked, unless the failure is
   * systemic.
   */
  @RetryableTransactional
  void handle(List<Event<D>> events);
}
