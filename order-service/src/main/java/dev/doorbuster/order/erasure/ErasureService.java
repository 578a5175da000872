package dev.doorbuster.order.erasure;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.platform.messaging.consumer.EventHandler;
import dev.doorbuster.platform.messaging.outbox.OutboxEventPublisher;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import java.util.List;
import org.springframework.stereotype.Service;

/**
 * The other services erase a user when they consume {@code user.erased}. This service does so in
 * the transaction that publishes it, so it does not consume its own topic.
 */
@Service
class ErasureService {
  private final OutboxEventPublisher outbox;
  private final EventHandler<UserErased> handler;

  ErasureService(OutboxEventPublisher outbox, EventHandler<UserErased> handler) {
    this.outbox = outbox;
    this.handler = handler;
  }

  @RetryableTransactional
  public void eraseUser(UserErased erasure) {
    handler.handle(List.of(outbox.publish(EventType.USER_ERASED, erasure)));
  }
}
