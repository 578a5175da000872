package dev.doorbuster.launcher;

import dev.doorbuster.console.ConsoleApplication;
import dev.doorbuster.distribution.DistributionApplication;
import dev.doorbuster.order.OrderApplication;
import dev.doorbuster.push.PushApplication;
import dev.doorbuster.seckill.SeckillApplication;
import dev.doorbuster.stats.StatsApplication;
import java.util.Locale;
import org.springframework.boot.SpringApplication;

/** The applications that {@code up} runs. */
enum Service {
  CONSOLE(0, "console"),
  ORDER(1, "order-service"),
  DISTRIBUTION(2, "distribution-service"),
  SECKILL(3, "seckill-service"),
  PUSH(4, "push-service"),
  STATS(5, "stats-service");

  private final int portOffset;
  private final String module;

  Service(int portOffset, String module) {
    this.portOffset = portOffset;
    this.module = module;
  }

  SpringApplication createApplication() {
    return switch (this) {
      case CONSOLE -> ConsoleApplication.application();
      case ORDER -> OrderApplication.application();
      case DISTRIBUTION -> DistributionApplication.application();
      case SECKILL -> SeckillApplication.application();
      case PUSH -> PushApplication.application();
      case STATS -> StatsApplication.application();
    };
  }

  int getPortOffset() {
    return portOffset;
  }

  /** The Maven module, which also names its jar. */
  String getModule() {
    return module;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
