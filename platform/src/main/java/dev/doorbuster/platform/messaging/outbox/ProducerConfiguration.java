package dev.doorbuster.platform.messaging.outbox;

import org.springframework.cloud.stream.config.ProducerMessageHandlerCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.integration.kafka.outbound.KafkaProducerMessageHandler;
import org.springframework.kafka.support.ProducerListener;

@Configuration(proxyBeanMethods = false)
class ProducerConfiguration {

  @Bean
  ProducerMessageHandlerCustomizer<KafkaProducerMessageHandler<?, ?>> sendFutureCustomizer() {
    return (handler, _) -> handler.setFuturesChannel(ProducerAckTracker.FUTURES_CHANNEL);
  }

  /** Replaces the binder's listener, which logs a failed record's payload and thus an address. */
  @Bean
  ProducerListener<Object, Object> producerListener() {
    return new ProducerListener<>() {};
  }
}
