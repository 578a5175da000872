package dev.doorbuster.order.totals;

import dev.doorbuster.platform.rollup.RollupRepository;
import dev.doorbuster.platform.scheduling.PollingWorker;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class OrderTotalsConfiguration {

  @Bean
  PollingWorker orderRollupWorker(RollupRepository repository) {
    return RollupRepository.createWorker(repository, OrderTotalsService.ROLLUP);
  }
}
