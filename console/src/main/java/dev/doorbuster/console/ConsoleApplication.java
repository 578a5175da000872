package dev.doorbuster.console;

import dev.doorbuster.console.config.ConsoleProperties;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;

@SpringBootApplication(proxyBeanMethods = false)
@EnableConfigurationProperties(ConsoleProperties.class)
public class ConsoleApplication {
  /** Reads console.yaml, not application.yaml: {@code doorbuster up} shares one class path. */
  public static SpringApplication application() {
    var spring = new SpringApplication(ConsoleApplication.class);
    spring.setMainApplicationClass(ConsoleApplication.class);
    spring.setDefaultProperties(
        Map.of("spring.application.name", "console", "spring.config.name", "console"));
    return spring;
  }

  public static void main(String[] args) {
    application().run(args);
  }
}
