package dev.doorbuster.platform;

import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.resilience.annotation.EnableResilientMethods;

@Configuration(proxyBeanMethods = false)
@ComponentScan
@EnableResilientMethods
@ConfigurationPropertiesScan
class PlatformConfiguration {

  @ConfigurationProperties("doorbuster")
  record ShopProperties(ZoneId zone) {}

  /** Ticks in microseconds, as the databases do, so that an instant reads back unchanged. */
  @Bean
  Clock clock(ShopProperties shop) {
    return Clock.tick(Clock.system(shop.zone()), Duration.ofNanos(1000));
  }
}
