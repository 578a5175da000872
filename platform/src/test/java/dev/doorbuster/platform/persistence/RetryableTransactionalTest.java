package dev.doorbuster.platform.persistence;

import static dev.doorbuster.sample.SampleApplication.service;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.sample.RetryingService;
import dev.doorbuster.testkit.Polling;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class RetryableTransactionalTest {

  @Test
  void duplicateKeyIsRetriedAfterASlowAttempt() {
    var jdbc = service().getBean(JdbcTemplate.class);
    var attemptCount = new AtomicInteger();

    service()
        .getBean(RetryingService.class)
        .runAction(() -> {
          if (attemptCount.incrementAndGet() == 1) {
            // As long as an attempt on an overloaded database.
            Polling.await().during(Duration.ofMillis(2500)).until(() -> attemptCount.get() == 1);
            jdbc.update("INSERT INTO erasure_gate VALUES (0)");
          }
        });

    assertThat(attemptCount).hasValue(2);
  }
}
