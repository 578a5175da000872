package dev.doorbuster.platform.messaging.outbox;

import dev.doorbuster.events.Topic;
import dev.doorbuster.platform.error.ApiException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.cloud.stream.binding.BindingService;
import org.springframework.context.event.EventListener;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.integration.channel.DirectChannel;
import org.springframework.integration.kafka.support.KafkaIntegrationHeaders;
import org.springframework.kafka.support.KafkaHeaders;
import org.springframework.messaging.MessageChannel;
import org.springframework.messaging.support.GenericMessage;
import org.springframework.stereotype.Component;

/**
 * Sends a batch and waits for the broker's acknowledgements, which the binder alone does not.
 *
 * <p>It binds a plain channel for each topic, because {@code StreamBridge} parses and observes
 * every payload, which costs several times the send.
 */
@Component
class KafkaSender implements DisposableBean {

  private final Map<String, MessageChannel> channels = new ConcurrentHashMap<>();
  private final BindingService bindings;

  KafkaSender(BindingService bindings) {
    this.bindings = bindings;
  }

  /** Binds at startup, so that the first event of a sale does not wait for the binding. */
  @EventListener
  void bindOwnTopic(ApplicationStartedEvent started) {
    var service =
        started
            .getApplicationContext()
            .getEnvironment()
            .getRequiredProperty("spring.application.name");
    for (var topic : Topic.values()) {
      if (topic.isPublishedBy(service)) {
        Thread.startVirtualThread(() -> channels.computeIfAbsent(topic.kafkaName(), this::bind));
      }
    }
  }

  void sendAll(List<OutboxRow.OutboxMessage> messages) {
    var tracker = new ProducerAckTracker();
    try {
      for (int i = 0; i < messages.size(); i++) {
        var message = messages.get(i);
        // Only the last message flushes the producer, so a batch costs the broker one disk flush.
        Map<String, Object> headers =
            Map.of(
                KafkaHeaders.KEY,
                message.key(),
                KafkaIntegrationHeaders.FUTURE_TOKEN,
                tracker,
                KafkaIntegrationHeaders.FLUSH,
                i == messages.size() - 1);
        channels
            .computeIfAbsent(message.topic(), this::bind)
            .send(new GenericMessage<>(message.payload(), headers));
      }
      tracker.awaitAcknowledgements(messages.size());
    } catch (RuntimeException failure) {
      throw ApiException.unavailable(
          "Kafka: " + NestedExceptionUtils.getMostSpecificCause(failure));
    }
  }

  /** If the broker is down, the binder keeps trying, and a send fails until it has succeeded. */
  private MessageChannel bind(String topic) {
    var channel = new DirectChannel();
    channel.setComponentName(topic);
    bindings.bindProducer(channel, topic);
    return channel;
  }

  @Override
  public void destroy() {
    channels.keySet().forEach(bindings::unbindProducers);
  }
}
