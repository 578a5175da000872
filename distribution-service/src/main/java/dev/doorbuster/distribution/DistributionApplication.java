package dev.doorbuster.distribution;

import dev.doorbuster.platform.DoorbusterService;
import dev.doorbuster.platform.ServiceApplications;
import org.springframework.boot.SpringApplication;

/** Starts the distribution service. */
@DoorbusterService
public class DistributionApplication {

  public static SpringApplication application() {
    return ServiceApplications.create("distribution", DistributionApplication.class);
  }

  public static void main(String[] args) {
    application().run(args);
  }
}
