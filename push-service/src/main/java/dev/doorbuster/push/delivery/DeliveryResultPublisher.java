package dev.doorbuster.push.delivery;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.push.DeliveryResult;
import dev.doorbuster.platform.messaging.outbox.OutboxEventPublisher;
import dev.doorbuster.platform.persistence.TransactionHooks;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** Counts terminal deliveries, and publishes the results of single and order messages. */
@Component
class DeliveryResultPublisher implements DeliveryListener {
  private record CounterKey(DeliveryChannel channel, DeliveryState state) {}

  private final OutboxEventPublisher outbox;
  private final Map<CounterKey, Counter> counters = new HashMap<>();

  DeliveryResultPublisher(OutboxEventPublisher outbox, MeterRegistry meters) {
    this.outbox = outbox;
    for (var channel : DeliveryChannel.values()) {
      for (var state : DeliveryState.values()) {
        if (!state.isOpen()) {
          counters.put(
              new CounterKey(channel, state),
              meters.counter(
                  "doorbuster.deliveries",
                  "channel",
                  channel.wireName(),
                  "state",
                  state.wireName()));
        }
      }
    }
  }

  @Override
  public void onDeliveriesChanged(List<Delivery> deliveries) {
    var terminal =
        deliveries.stream()
            .filter(each -> !each.state.isOpen() && each.state != each.previousState)
            .toList();
    terminal.forEach(this::publishResult);
    TransactionHooks.afterCommit(
        () -> terminal.forEach(each -> incrementCounter(new CounterKey(each.channel, each.state))));
  }

  private void incrementCounter(CounterKey key) {
    Objects.requireNonNull(counters.get(key)).increment();
  }

  private void publishResult(Delivery delivery) {
    boolean isOrder = delivery.origin == DeliveryOrigin.ORDER;
    if (delivery.userId != null
        && !Delivery.ERASED.equals(delivery.reason)
        && (isOrder || delivery.origin == DeliveryOrigin.MESSAGE)) {
      outbox.publish(
          EventType.PUSH_SETTLED,
          new DeliveryResult(
              delivery.getMessageId(),
              delivery.requestId,
              delivery.userId,
              isOrder ? delivery.key.sourceId() : null,
              delivery.template,
              delivery.channel.toChannel(),
              delivery.state.wireName(),
              delivery.reason));
    }
  }
}
