package dev.doorbuster.platform.scheduling;

import dev.doorbuster.platform.error.TransientFailureClassifier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.task.ThreadPoolTaskSchedulerCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.EnableScheduling;

@Configuration(proxyBeanMethods = false)
@EnableScheduling
class SchedulingConfiguration {

  private static final Logger log = LoggerFactory.getLogger(SchedulingConfiguration.class);

  /** {@link PollingWorker} logs an outage once; each scheduled job would repeat it on every run. */
  @Bean
  ThreadPoolTaskSchedulerCustomizer scheduledJobErrorHandler() {
    return scheduler ->
        scheduler.setErrorHandler(failure -> {
          if (!TransientFailureClassifier.isTransient(failure)) {
            log.error("A scheduled job failed and will run again at its next interval", failure);
          }
        });
  }
}
