package dev.doorbuster.distribution.totals;

import dev.doorbuster.platform.rollup.RollupRepository;
import dev.doorbuster.platform.scheduling.PollingWorker;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class ShipmentTotalsConfiguration {

  @Bean
  PollingWorker shipmentRollupWorker(RollupRepository repository) {
    return RollupRepository.createWorker(repository, ShipmentTotalsService.ROLLUP);
  }
}
