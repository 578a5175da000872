package dev.doorbuster.stats.presence;

import static dev.doorbuster.stats.StatsTestFixture.SERVICE;
import static dev.doorbuster.stats.StatsTestFixture.SHOP;
import static dev.doorbuster.stats.StatsTestFixture.TODAY;
import static dev.doorbuster.stats.StatsTestFixture.createActivityTerm;
import static dev.doorbuster.stats.StatsTestFixture.createIdRange;
import static dev.doorbuster.stats.StatsTestFixture.createUniqueName;
import static dev.doorbuster.stats.StatsTestFixture.listMembers;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.stats.StatsTestFixture;
import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestStores;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PresenceTest {

  private final String user = createUniqueName();
  private final String path = "/v1/presence/" + user;

  @BeforeEach
  void clearPresence() {
    StatsTestFixture.deleteRedisKeys("*:online:*");
  }

  @Test
  void heartbeatRecordsActivityAndSetsUserOnlineUntilSignOff() {
    var buyer = SERVICE.buyer(user);
    assertPresenceOnAllEndpoints(false);

    assertThat(buyer.put(path).expectStatus(200).getField("online").booleanValue()).isTrue();
    assertPresenceOnAllEndpoints(true);

    assertThat(buyer.delete(path).expectStatus(200).getField("online").booleanValue()).isFalse();
    assertPresenceOnAllEndpoints(false);
    assertThat(listMembers(createActivityTerm("active", TODAY))).contains(user);
    SERVICE.buyer(createUniqueName()).put(path).expectStatus(403);
  }

  @Test
  void singleUserUpdateAcceptsOnlineField() {
    SHOP.put(path, Map.of("online", true)).expectStatus(200);
    assertPresenceOnAllEndpoints(true);

    SHOP.put(path, Map.of("online", false)).expectStatus(200);
    assertPresenceOnAllEndpoints(false);
  }

  @Test
  void userGoesOfflineOnlyAfterPresenceTimeout() {
    var replica = StatsTestFixture.getReplica().shop();
    replica.delete(path).expectStatus(200);
    long startNanos = System.nanoTime();
    replica.put(path).expectStatus(200);

    Polling.await().until(() -> !SHOP.get(path).getField("online").booleanValue());

    assertThat(Duration.ofNanos(System.nanoTime() - startNanos))
        .isGreaterThanOrEqualTo(StatsTestFixture.REPLICA_PRESENCE_TIMEOUT);
    assertPresenceOnAllEndpoints(false);
  }

  @Test
  void signOffClearsEarlierBucketsAndPreservesTheirTtl() {
    updatePresence(createIdRange(1, 900), true);
    // Move those heartbeats to the previous bucket.
    var key = StatsTestFixture.findRedisKeys("*:online:*").getFirst();
    int previousBucket = (Integer.parseInt(key.substring(key.length() - 1)) + 5) % 6;
    TestStores.runRedisCommands(
        redis -> redis.rename(key, key.substring(0, key.length() - 1) + previousBucket));
    updatePresence(createIdRange(1, 500), true);

    updatePresence(createIdRange(3, 899), false);
    updatePresence(List.of("1", "1000000", createUniqueName()), false);

    assertThat(listMembers(Map.of("online", true))).containsExactly("2", "900");
    assertThat(StatsTestFixture.findRedisKeys("*:online:*"))
        .isNotEmpty()
        .allSatisfy(bucketKey ->
            assertThat(TestStores.<Long>runRedisCommands(redis -> redis.pttl(bucketKey)))
                .isBetween(1L, StatsTestFixture.PRESENCE_TIMEOUT.toMillis() * 4 / 3));
  }

  @Test
  void queryPreservesRequestOrderAndRecordsNoActivity() {
    updatePresence(List.of("2000000", "7", user), true);
    updatePresence(createIdRange(100, 400), true);
    var unknownUser = createUniqueName();

    assertThat(queryOnline(List.of(user, "007", unknownUser, "2000000", "6", "7")))
        .containsExactly(user, "2000000", "7");
    assertThat(queryOnline(createIdRange(8, 2000).reversed()))
        .isEqualTo(createIdRange(100, 400).reversed());
    assertThat(queryOnline(List.of())).isEmpty();
    assertThat(listMembers(Map.of("not", Map.of("online", true))))
        .doesNotContain(unknownUser, user);
  }

  private void assertPresenceOnAllEndpoints(boolean online) {
    var expected = online ? List.of(user) : List.<String>of();
    assertThat(SHOP.get(path).expectStatus(200).getField("online").booleanValue())
        .isEqualTo(online);
    assertThat(queryOnline(List.of(user))).isEqualTo(expected);
    assertThat(SHOP.get("/v1/presence").expectStatus(200).getLong("count"))
        .isEqualTo(expected.size());
    assertThat(listMembers(Map.of("online", true))).isEqualTo(expected);
  }

  private static void updatePresence(List<String> userIds, boolean online) {
    SHOP.post("/v1/presence", Map.of("userIds", userIds, "online", online)).expectStatus(200);
  }

  private static List<String> queryOnline(List<String> userIds) {
    return StatsTestFixture.getStrings(
        SERVICE.reader().post("/v1/presence/query", Map.of("userIds", userIds)).expectStatus(200),
        "online");
  }
}
