package dev.doorbuster.order;

import dev.doorbuster.platform.DoorbusterService;
import dev.doorbuster.platform.ServiceApplications;
import org.springframework.boot.SpringApplication;

/** Starts the order service. */
@DoorbusterService
public class OrderApplication {
  public static SpringApplication application() {
    return ServiceApplications.create("order", OrderApplication.class);
  }

  public static void main(String[] args) {
    application().run(args);
  }
}
