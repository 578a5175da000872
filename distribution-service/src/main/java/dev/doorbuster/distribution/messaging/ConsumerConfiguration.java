package dev.doorbuster.distribution.messaging;

import dev.doorbuster.platform.messaging.consumer.BatchEventProcessor;
import dev.doorbuster.platform.messaging.consumer.UserErasedEventHandler;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.messaging.Message;

/** One function for each consumed topic. The bindings are in distribution.yaml. */
@Configuration(proxyBeanMethods = false)
class ConsumerConfiguration {

  @Bean
  Consumer<Message<List<?>>> ordersConsumer(
      BatchEventProcessor processor,
      OrderEventHandler orderEventHandler,
      UserErasedEventHandler userErasedEventHandler) {
    return processor.createConsumer(orderEventHandler, userErasedEventHandler);
  }
}
