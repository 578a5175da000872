package dev.doorbuster.platform;

import dev.doorbuster.platform.persistence.H2RecoveryInitializer;
import java.util.Map;
import org.springframework.boot.SpringApplication;

/** Builds a service's application. */
public final class ServiceApplications {

  private ServiceApplications() {}

  /**
   * {@code name} selects the service's configuration file, migrations and consumer group. Default
   * resource names cannot be used, because {@code doorbuster up} puts all services on one class
   * path.
   */
  public static SpringApplication create(String name, Class<?> application) {
    var spring = new SpringApplication(application);
    spring.setMainApplicationClass(application);
    spring.setDefaultProperties(
        Map.of("spring.application.name", name, "spring.config.name", "platform," + name));
    spring.addInitializers(new RequiredPropertiesValidator(), new H2RecoveryInitializer());
    return spring;
  }
}
