package dev.doorbuster.seckill.draw;

import dev.doorbuster.platform.scheduling.PollingWorker;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Runs draws on their own thread, because hashing and ranking a long list take seconds. */
@Configuration(proxyBeanMethods = false)
class DrawWorkerConfiguration {
  @Bean
  PollingWorker drawWorker(DrawJob job) {
    return new PollingWorker("draws", Duration.ofMillis(250), job::advanceDraws);
  }
}
