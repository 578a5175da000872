package dev.doorbuster.order.expiration;

import dev.doorbuster.platform.scheduling.PollingWorker;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class ExpirationConfiguration {

  @Bean
  PollingWorker availabilityProbeWorker(AvailabilityProbe probe) {
    return new PollingWorker("availability-probe", Duration.ofMillis(250), probe::probeDatabase);
  }
}
