package dev.doorbuster.stats.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.env.MapPropertySource;
import org.springframework.util.unit.DataSize;

class StatsPropertiesTest {

  private final Map<String, Object> values =
      new HashMap<>(
          Map.of(
              "doorbuster.presence-timeout", "100ms",
              "doorbuster.redis-budget", "1MB",
              "doorbuster.redis-retention", "1",
              "doorbuster.remembered-ids", "0"));

  @EnableConfigurationProperties(StatsProperties.class)
  static class PropertiesConfiguration {}

  @Test
  void minimumValuesAreAccepted() {
    assertThat(bindProperties())
        .isEqualTo(
            new StatsProperties(
                Duration.ofMillis(100), DataSize.ofMegabytes(1), Duration.ofSeconds(1), 0));
  }

  @ParameterizedTest
  @CsvSource({
    "presence-timeout, 99ms, presenceTimeout",
    "presence-timeout, 25d, presenceTimeout",
    "redis-budget, 1023KB, redis-budget must be from 1",
    "redis-retention, 999ms, redisRetention",
    "remembered-ids, -1, rememberedIds"
  })
  void outOfRangeValueIsRejectedWithPropertyName(
      String property, String value, String expectedMessage) {
    values.put("doorbuster." + property, value);

    assertThatThrownBy(this::bindProperties).rootCause().hasMessageContaining(expectedMessage);
  }

  private StatsProperties bindProperties() {
    try (var context = new AnnotationConfigApplicationContext()) {
      context.getEnvironment().getPropertySources().addFirst(new MapPropertySource("test", values));
      context.register(PropertiesConfiguration.class);
      context.refresh();
      return context.getBean(StatsProperties.class);
    }
  }
}
