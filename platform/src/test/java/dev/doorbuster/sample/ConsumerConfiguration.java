package dev.doorbuster.sample;

import dev.doorbuster.platform.messaging.consumer.BatchEventProcessor;
import dev.doorbuster.platform.messaging.consumer.UserErasedEventHandler;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.messaging.Message;

/** One function for each consumed topic. The bindings are in sample.yaml. */
@Configuration(proxyBeanMethods = false)
class ConsumerConfiguration {

  @Bean
  Consumer<Message<List<?>>> ordersConsumer(
      BatchEventProcessor processor, UserErasedEventHandler handler) {
    return processor.createConsumer(handler);
  }

  @Bean
  Consumer<Message<List<?>>> pushRequestsConsumer(
      BatchEventProcessor processor, PushRequestEventHandler handler) {
    return processor.createConsumer(handler);
  }
}
