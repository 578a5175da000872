package dev.doorbuster.stats;

import dev.doorbuster.platform.DoorbusterService;
import dev.doorbuster.platform.ServiceApplications;
import org.springframework.boot.SpringApplication;

@DoorbusterService
public class StatsApplication {

  public static SpringApplication application() {
    return ServiceApplications.create("stats", StatsApplication.class);
  }

  public static void main(String[] args) {
    application().run(args);
  }
}
