package dev.doorbuster.events;

import dev.doorbuster.events.common.EventData;
import dev.doorbuster.events.sale.SaleWon;
import java.time.Instant;

/**
 * A domain event, serialized for Kafka as a CloudEvent in JSON.
 *
 * @param id stable across redeliveries, and unique within {@code source}
 * @param source identifies the publisher; empty if the publisher omitted it
 */
public record Event<D extends EventData>(
    String id, String source, EventType type, Instant time, D data) {

  /**
   * When the event's personal data was provided. An erasure at or after that time applies to it.
   */
  public Instant getDataProvidedAt() {
    return data instanceof SaleWon win && win.shipToGivenAt() != null ? win.shipToGivenAt() : time;
  }
}
