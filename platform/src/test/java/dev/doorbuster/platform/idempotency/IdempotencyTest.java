package dev.doorbuster.platform.idempotency;

import static dev.doorbuster.sample.SampleApplication.service;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.testkit.ConcurrentRunner;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class IdempotencyTest {

  @Test
  void concurrentRequestsWithOneKeyCreateOneResource() {
    var shop = service().shop().idempotent("race");
    var ids =
        ConcurrentRunner.run(
            30,
            _ ->
                shop.post("/v1/notes", Map.of("userId", "racer"))
                    .expectStatus(200)
                    .getString("id"));

    assertThat(ids).containsOnly(ids.getFirst());
    assertThat(shop.get("/v1/notes?userId=racer").getItems()).hasSize(1);
  }

  @Test
  void keyIsRequiredAndBoundToTheParsedBody() {
    service().shop().post("/v1/notes", Map.of("userId", "1")).expectStatus(400, "invalid");
    var shop = service().shop().idempotent("bound");
    var id = shop.post("/v1/notes", "{\"userId\":\"1\"}").expectStatus(200).getString("id");

    assertThat(shop.post("/v1/notes", "{ \"userId\": 1 }").getString("id")).isEqualTo(id);
    shop.post("/v1/notes", Map.of("userId", "2")).expectStatus(422, "idempotency_key_reused");
  }

  @Test
  void rejectedRequestLeavesItsKeyUnused() {
    var shop = service().shop().idempotent("refused");
    shop.post("/v1/notes", Map.of("userId", "ann", "state", "expired"))
        .expectStatus(409, "expired");
    shop.post("/v1/notes", Map.of("userId", "ann")).expectStatus(200);
  }

  @Test
  void onlyKeysOlderThan24HoursArePurged() {
    var jdbc = service().getBean(JdbcTemplate.class);
    for (int hours : new int[] {23, 25}) {
      var used = JdbcSupport.toDateTime(Instant.now().minus(Duration.ofHours(hours)));
      jdbc.update(
          "INSERT INTO idempotency_key VALUES (?, 0, ?, ?)",
          Uuids.toBytes(UUID.randomUUID()),
          "aged-" + hours,
          used);
    }
    service().getBean(IdempotencyKeyPurgeJob.class).purgeExpiredKeys();

    assertThat(
            jdbc.queryForList(
                "SELECT resource_id FROM idempotency_key WHERE body_hash = 0", String.class))
        .containsExactly("aged-23");
  }
}
