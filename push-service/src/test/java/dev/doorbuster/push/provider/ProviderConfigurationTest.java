package dev.doorbuster.push.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.doorbuster.push.config.PublicUrlProperties;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.boot.ssl.DefaultSslBundleRegistry;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.core.io.ClassPathResource;
import org.springframework.web.bind.annotation.RestController;

/** Creates the provider beans from the documented environment variables. No message is sent. */
class ProviderConfigurationTest {
  /** Not a {@code @Configuration}, which the application's component scan would register. */
  @ComponentScan(excludeFilters = @ComponentScan.Filter(RestController.class))
  @ConfigurationPropertiesScan
  @EnableConfigurationProperties(PublicUrlProperties.class)
  static class ProviderScan {}

  private static List<String> describeProviders(Map<String, Object> variables) throws IOException {
    try (var context = new AnnotationConfigApplicationContext()) {
      var sources = context.getEnvironment().getPropertySources();
      var environment = new SystemEnvironmentPropertySource("systemEnvironment", variables);
      sources.replace(environment.getName(), environment);
      sources.addLast(
          new MapPropertySource("test", Map.of("doorbuster.public-url", "http://127.0.0.1")));
      var defaults = new ClassPathResource("push-providers.yaml");
      new YamlPropertySourceLoader().load("defaults", defaults).forEach(sources::addLast);
      context.registerBean(Clock.class, Clock::systemUTC);

      context.register(DefaultSslBundleRegistry.class, ProviderScan.class);
      context.refresh();
      return context.getBeansOfType(Provider.class).values().stream()
          .map(provider -> provider.getName() + " " + provider.getRatePerSecond().orElse(0))
          .toList();
    }
  }

  @Test
  void noProviderIsEnabledByDefault() throws IOException {
    assertThat(describeProviders(Map.of())).isEmpty();
  }

  @Test
  void blankMailHostDisablesSmtpAndSkipsItsValidation() throws IOException {
    assertThat(describeProviders(Map.of("SPRING_MAIL_HOST", "", "DOORBUSTER_MAIL_FROM", "")))
        .isEmpty();
  }

  @Test
  void environmentSelectsOneProviderPerChannel() throws IOException {
    Map<String, Object> variables =
        Map.of(
            "SPRING_MAIL_HOST", "127.0.0.1",
            "DOORBUSTER_MAIL_RATE_PER_SECOND", "14",
            "DOORBUSTER_SMS_PROVIDER", "alibaba",
            "DOORBUSTER_ALIBABA_ACCESS_KEY_ID", "id",
            "DOORBUSTER_ALIBABA_ACCESS_KEY_SECRET", "secret",
            "DOORBUSTER_ALIBABA_SIGN_NAME", "Shop",
            "DOORBUSTER_APP_PROVIDER", "rongcloud",
            "DOORBUSTER_RONGCLOUD_APP_KEY", "key",
            "DOORBUSTER_RONGCLOUD_APP_SECRET", "secret");
    assertThat(describeProviders(variables))
        .containsExactlyInAnyOrder("smtp 14", "alibaba 5000", "rongcloud 100");
  }

  @Test
  void missingPropertyOrUnknownProviderFailsStartup() {
    assertThatThrownBy(() -> describeProviders(Map.of("DOORBUSTER_APP_PROVIDER", "fcm")))
        .rootCause()
        .hasMessageContainingAll("doorbuster.fcm", "keyFile", "NotBlank");
    assertThatThrownBy(() -> describeProviders(Map.of("DOORBUSTER_SMS_PROVIDER", "twillio")))
        .hasStackTraceContaining("doorbuster.sms-provider");
  }
}
