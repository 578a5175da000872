package dev.doorbuster.seckill.allocation;

import dev.doorbuster.platform.messaging.outbox.OutboxEventPublisher;
import dev.doorbuster.seckill.sale.Sale;
import org.springframework.stereotype.Component;

/** Writes a sale's pending events to the outbox, in the transaction that caused them. */
@Component
class SaleEventPublisher {
  private final OutboxEventPublisher outbox;

  SaleEventPublisher(OutboxEventPublisher outbox) {
    this.outbox = outbox;
  }

  void publishEvents(Sale sale) {
    sale.drainEvents().forEach(event -> outbox.publish(event.type(), event.data()));
  }
}
