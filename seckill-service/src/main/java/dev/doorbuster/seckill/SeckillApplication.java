package dev.doorbuster.seckill;

import dev.doorbuster.platform.DoorbusterService;
import dev.doorbuster.platform.ServiceApplications;
import org.springframework.boot.SpringApplication;

/** Runs seckill-service. */
@DoorbusterService
public class SeckillApplication {

  public static SpringApplication application() {
    return ServiceApplications.create("seckill", SeckillApplication.class);
  }

  public static void main(String[] args) {
    application().run(args);
  }
}
