package dev.doorbuster.stats.epoch;

import static dev.doorbuster.stats.StatsTestFixture.SERVICE;
import static dev.doorbuster.stats.StatsTestFixture.SHOP;
import static dev.doorbuster.stats.StatsTestFixture.TODAY;
import static dev.doorbuster.stats.StatsTestFixture.countSegment;
import static dev.doorbuster.stats.StatsTestFixture.createActivityTerm;
import static dev.doorbuster.stats.StatsTestFixture.createUniqueName;
import static dev.doorbuster.stats.StatsTestFixture.deleteRedisKeys;
import static dev.doorbuster.stats.StatsTestFixture.findRedisKeys;
import static dev.doorbuster.stats.StatsTestFixture.getReplica;
import static dev.doorbuster.stats.StatsTestFixture.getStrings;
import static dev.doorbuster.stats.StatsTestFixture.listMembers;
import static dev.doorbuster.stats.StatsTestFixture.recordActivity;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.stats.DatabaseBackup;
import dev.doorbuster.stats.activity.store.ActivityEvent;
import dev.doorbuster.stats.activity.store.ActivityWriter;
import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestHttpClient;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The database goes back to a backup, while Redis and the replicas keep their caches. */
class DatabaseRestoreTest {
  private final String event = createUniqueName();
  private final Object term = createActivityTerm(event, TODAY);
  private final String keptUser = createUniqueName();
  private final String lostUser = createUniqueName();
  private final String newUser = createUniqueName();
  private final TestHttpClient replica = getReplica().shop();

  @ParameterizedTest(name = "Redis loses the sequences: {0}")
  @ValueSource(booleans = {false, true})
  void reusedVersionsAndIndexesGiveExactMembers(boolean sequencesLost) {
    recordActivity(event, TODAY, List.of(1, keptUser));
    var backup = new DatabaseBackup();
    recordActivity(event, TODAY, List.of(2, lostUser));
    assertThat(listMembers(term)).containsExactly("1", "2", keptUser, lostUser);

    backup.restoreTables();
    if (sequencesLost) {
      deleteRedisKeys("stats:sequences");
    }
    // The other replica has not seen the lost write, and reuses its version and its index.
    replica
        .post("/v1/activity", Map.of("event", event, "userIds", List.of(3, newUser)))
        .expectStatus(200);

    assertThat(listMembers(term)).containsExactly("1", "3", keptUser, newUser);
    recordActivity(event, TODAY, List.of(2, lostUser));
    assertThat(listMembers(term)).containsExactly("1", "2", "3", keptUser, newUser, lostUser);
    assertThat(countSegment(replica, term)).isEqualTo(6);
  }

  @Test
  void replicaThatMissedTheLostWritesDetectsEachRestoreThroughRedis() {
    var backup = new DatabaseBackup();
    for (int restoreCount = 0; restoreCount < 2; restoreCount++) {
      recordActivity(event, TODAY, List.of(1, 2, 3));
      assertThat(countSegment(term)).isEqualTo(3);

      backup.restoreTables();
      replica.post("/v1/activity", Map.of("event", event, "userIds", List.of(4))).expectStatus(200);

      assertThat(countSegment(replica, term)).isEqualTo(1);
      backup.restoreTables();
    }
  }

  @Test
  void reassignedIndexDoesNotInheritPresence() {
    var backup = new DatabaseBackup();
    SHOP.put("/v1/presence/" + lostUser).expectStatus(200);

    backup.restoreTables();
    replica.post("/v1/activity", Map.of("userIds", List.of(newUser))).expectStatus(200);

    assertThat(
            getStrings(
                replica.post("/v1/presence/query", Map.of("userIds", List.of(newUser))), "online"))
        .isEmpty();
    SHOP.put("/v1/presence/" + lostUser).expectStatus(200);
    assertThat(listMembers(Map.of("online", true))).containsExactly(lostUser);
  }

  @Test
  void lostSignInCanBeRepeated() {
    var path = "/v1/sign-ins/" + lostUser;
    var backup = new DatabaseBackup();
    SHOP.post(path).expectStatus(201);
    Polling.waitUntil(() -> {
      assertThat(SHOP.get(path).getLong("total")).isEqualTo(1);
      assertThat(findRedisKeys("stats:*" + lostUser)).hasSize(1);
    });

    backup.restoreTables();

    Polling.waitUntil(
        () -> assertThat(replica.get(path).expectStatus(200).getLong("total")).isZero());
    replica.post(path).expectStatus(201);
    assertThat(listMembers(createActivityTerm("sign_in", TODAY))).contains(lostUser);
  }

  @Test
  void writeThatBeganBeforeRestoreDoesNotCommitStaleIndexes() {
    var backup = new DatabaseBackup();
    recordActivity(createUniqueName(), TODAY, List.of(lostUser));
    var epoch = SERVICE.getBean(CacheEpochService.class).validateLocalCaches();

    backup.restoreTables();

    var activities = List.of(new ActivityEvent(event, TODAY, List.of(lostUser)));
    assertThatThrownBy(
            () -> SERVICE.getBean(ActivityWriter.class).recordActivity(epoch, activities))
        .isInstanceOfSatisfying(ApiException.class, e -> assertThat(e.status()).isEqualTo(503));
    assertThat(listMembers(term)).isEmpty();
  }

  @Test
  void concurrentWritesAndPurgesAreNotTakenForRestore() {
    var epochs = SERVICE.getBean(CacheEpochService.class);
    long generation = epochs.validateAllCaches().generation();

    ConcurrentRunner.run(
        6,
        writer -> {
          var client = writer % 2 == 0 ? SHOP : replica;
          for (int i = 0; i < 10; i++) {
            client.post("/v1/sign-ins/" + createUniqueName()).expectStatus(201);
            client
                .post(
                    "/v1/activity", Map.of("event", event, "userIds", List.of(createUniqueName())))
                .expectStatus(200);
            assertThat(countSegment(client, term)).isGreaterThan(i);
          }
          return writer;
        });
    epochs.purgeProcessesIdleSince(Instant.now());

    assertThat(SERVICE.getBean(WriteSequenceRepository.class).findAll().values().keySet())
        .noneMatch(name -> name.startsWith("process-"));
    assertThat(countSegment(replica, term)).isEqualTo(60);
    assertThat(epochs.validateAllCaches().generation()).isEqualTo(generation);
  }
}
