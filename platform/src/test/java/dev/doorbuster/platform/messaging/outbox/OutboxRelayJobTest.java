package dev.doorbuster.platform.messaging.outbox;

import static dev.doorbuster.sample.SampleApplication.service;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.user.UserSignedIn;
import dev.doorbuster.platform.persistence.LeaseService;
import dev.doorbuster.testkit.TestEvents;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class OutboxRelayJobTest {

  @Test
  void relayThatCannotSendReleasesItsLeaseToAnotherReplica() {
    var jdbc = service().getBean(JdbcTemplate.class);
    var healthyRelay = service().getBean(OutboxRelayJob.class);
    var failingProducer =
        Map.of("spring.cloud.stream.kafka.binder.producer-properties.max.request.size", "1");
    healthyRelay.stop();
    service().getBean(LeaseService.class).release("relay");

    try (var _ = service().startReplica(failingProducer)) {
      waitUntil(() -> assertThat(jdbc.queryForList("SELECT name FROM lease")).hasSize(1));
      healthyRelay.start();
      service()
          .shop()
          .idempotent()
          .post("/v1/notes", Map.of("userId", "relayed"))
          .expectStatus(200);

      TestEvents.get()
          .awaitEvent(
              EventType.USER_SIGNED_IN,
              UserSignedIn.class,
              data -> data.userId().equals("relayed"));
    } finally {
      if (!healthyRelay.isRunning()) {
        healthyRelay.start();
      }
    }
  }
}
