package dev.doorbuster.push;

import dev.doorbuster.platform.DoorbusterService;
import dev.doorbuster.platform.ServiceApplications;
import org.springframework.boot.SpringApplication;

/** Starts the push service. */
@DoorbusterService
public class PushApplication {
  public static SpringApplication application() {
    return ServiceApplications.create("push", PushApplication.class);
  }

  public static void main(String[] args) {
    application().run(args);
  }
}
