package dev.doorbuster.platform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.testkit.ApiKeys;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;

class RequiredPropertiesValidatorTest {
  private final Map<String, Object> settings = new HashMap<>(ApiKeys.TEST.toSpringProperties());

  @Test
  void reportsEveryMissingProperty() {
    settings.put("spring.datasource.url", " ");
    settings.put("doorbuster.required", "doorbuster.public-url");

    assertThat(findErrors())
        .map(error -> error.replaceFirst(" .*", ""))
        .containsExactly(
            "SPRING_DATASOURCE_URL",
            "SPRING_KAFKA_BOOTSTRAP_SERVERS",
            "DOORBUSTER_PUBLIC_URL",
            "SPRING_DATA_REDIS_HOST");
  }

  @Test
  void containerProfileRejectsEmbeddedDatabase() {
    setConnectionProperties("jdbc:h2:mem:shop");
    assertThat(findErrors()).isEmpty();
    assertThat(findErrors("container"))
        .singleElement()
        .asString()
        .startsWith("SPRING_DATASOURCE_URL");

    setConnectionProperties("jdbc:mysql://one,two/shop");
    assertThat(findErrors("container")).isEmpty();
  }

  @Test
  void shortKeyErrorNamesVariableWithoutItsValue() {
    setConnectionProperties("jdbc:mysql://db/shop");
    settings.put("doorbuster.keys.shop", "hunter2");

    assertThat(findErrors())
        .singleElement()
        .asString()
        .startsWith("DOORBUSTER_KEYS_SHOP")
        .doesNotContain("hunter2");
  }

  @Test
  void saslRequiresJaasConfig() {
    setConnectionProperties("jdbc:mysql://db/shop");
    settings.put("spring.kafka.security.protocol", "SASL_SSL");

    assertThat(findErrors())
        .singleElement()
        .asString()
        .startsWith("SPRING_KAFKA_PROPERTIES_SASL_JAAS_CONFIG");
  }

  private void setConnectionProperties(String database) {
    settings.put("spring.datasource.url", database);
    settings.put("spring.kafka.bootstrap-servers", "kafka:9092");
    settings.put("spring.data.redis.cluster.nodes[0]", "redis:6379");
  }

  private List<String> findErrors(String... profiles) {
    var environment = new StandardEnvironment();
    environment.setActiveProfiles(profiles);
    environment.getPropertySources().addFirst(new MapPropertySource("test", settings));
    return RequiredPropertiesValidator.findErrors(environment);
  }
}
