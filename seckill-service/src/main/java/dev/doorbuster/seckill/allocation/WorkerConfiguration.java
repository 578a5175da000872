package dev.doorbuster.seckill.allocation;

import dev.doorbuster.platform.scheduling.PollingWorker;
import dev.doorbuster.seckill.entry.LongPollRegistry;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Latency-critical loops, on dedicated threads so that no scheduled job can delay them. */
@Configuration(proxyBeanMethods = false)
class WorkerConfiguration {
  @Bean
  PollingWorker allocationWorker(AllocationJob job) {
    return job.getWorker();
  }

  /** The interval bounds both the age of cached snapshots and the failover time of a queue. */
  @Bean
  PollingWorker reconciliationWorker(SaleReconciliationJob job) {
    return new PollingWorker("sale-reconciliation", Duration.ofMillis(800), job::reconcileSales);
  }

  @Bean
  PollingWorker longPollWorker(LongPollRegistry registry) {
    return new PollingWorker("long-polls", Duration.ofMillis(25), registry::sweepPolls);
  }
}
