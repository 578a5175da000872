package dev.doorbuster.stats.activity.store;

import static dev.doorbuster.stats.StatsTestFixture.SERVICE;
import static dev.doorbuster.stats.StatsTestFixture.SHOP;
import static dev.doorbuster.stats.StatsTestFixture.TODAY;
import static dev.doorbuster.stats.StatsTestFixture.countSegment;
import static dev.doorbuster.stats.StatsTestFixture.createActivityTerm;
import static dev.doorbuster.stats.StatsTestFixture.createIdRange;
import static dev.doorbuster.stats.StatsTestFixture.createUniqueName;
import static dev.doorbuster.stats.StatsTestFixture.listMembers;
import static dev.doorbuster.stats.StatsTestFixture.recordActivity;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.stats.StatsTestFixture;
import dev.doorbuster.stats.epoch.CacheEpoch;
import dev.doorbuster.stats.epoch.CacheEpochService;
import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestStores;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.roaringbitmap.RoaringBitmap;
import org.springframework.jdbc.core.JdbcTemplate;

/** A read includes every committed write, even if cache writes are missed, lost or late. */
class BitmapCacheRecoveryTest {

  private final String event = createUniqueName();
  private final BitmapKey key = new BitmapKey(event, 0, TODAY);

  @Test
  void writeAfterCacheLossKeepsEarlierUsers() {
    recordActivity(event, TODAY, List.of(1, 2));
    assertThat(countSegment(createActivityTerm(event, TODAY))).isEqualTo(2);
    StatsTestFixture.deleteRedisKeys(key.toRedisKey(getEpoch()));

    recordActivity(event, TODAY, List.of(3));

    assertThat(listMembers(createActivityTerm(event, TODAY))).containsExactly("1", "2", "3");
  }

  @Test
  void readIncludesCommittedDeltaThatMissedRedis() {
    recordActivity(event, TODAY, List.of(1));
    assertThat(countSegment(createActivityTerm(event, TODAY))).isEqualTo(1);
    commitWithoutRedis(2);
    assertThat(countSegment(createActivityTerm(event, TODAY))).isEqualTo(2);

    commitWithoutRedis(3);
    recordActivity(event, TODAY, List.of(4));
    assertThat(listMembers(createActivityTerm(event, TODAY))).containsExactly("1", "2", "3", "4");
  }

  @Test
  void lateFirstDeltaDoesNotHideLaterVersion() {
    var firstDeltas = commitWithoutRedis(IntStream.range(100, 400).toArray());
    recordActivity(event, TODAY, List.of(2));

    SERVICE.getBean(BitmapCache.class).applyDeltas(getEpoch(), firstDeltas);

    assertThat(StatsTestFixture.findRedisKeys(key.toRedisKey(getEpoch()))).hasSize(1);
    assertThat(countSegment(createActivityTerm(event, TODAY))).isEqualTo(301);
  }

  @Test
  void cachedBitmapIsNotReloaded() {
    recordActivity(event, TODAY, createIdRange(1, 300));
    assertThat(countSegment(createActivityTerm(event, TODAY))).isEqualTo(300);
    var reloads = SERVICE.getBean(MeterRegistry.class).counter("doorbuster.activity.reloads");
    double before = reloads.count();

    assertThat(countSegment(createActivityTerm(event, TODAY))).isEqualTo(300);
    assertThat(listMembers(createActivityTerm(event, TODAY))).hasSize(300);
    assertThat(reloads.count()).isEqualTo(before);
  }

  @Test
  void writesSucceedDuringRedisOutageAndAreCountedAfterRecovery() {
    recordActivity(event, TODAY, List.of(1));
    assertThat(countSegment(createActivityTerm(event, TODAY))).isEqualTo(1);
    var request = Map.of("expression", createActivityTerm(event, TODAY));
    var signInPath = "/v1/sign-ins/" + createUniqueName();
    SHOP.post(signInPath).expectStatus(201);
    TestStores.get().getRedisServer().stop();
    try {
      recordActivity(event, TODAY, List.of(2));
      SHOP.post("/v1/sign-ins/" + createUniqueName()).expectStatus(201);
      SHOP.post(signInPath).expectStatus(200);
      SHOP.post(signInPath, Map.of("day", TODAY.minusDays(1))).expectStatus(201);
      assertThat(SHOP.get(signInPath).expectStatus(200).getLong("total")).isEqualTo(2);
      assertThat(
              SHOP.post("/v1/segments/count", request).expectStatus(503).getHeader("Retry-After"))
          .isNotNull();
      SHOP.put("/v1/presence/1").expectStatus(503);
    } finally {
      TestStores.get().getRedisServer().start();
    }

    for (var client : List.of(SHOP, StatsTestFixture.getReplica().shop())) {
      var response =
          Polling.waitUntil(
              () -> client.post("/v1/segments/count", request), r -> r.getStatus() == 200);
      assertThat(response.getLong("count")).isEqualTo(2);
      assertThat(client.get(signInPath).getLong("total")).isEqualTo(2);
    }
  }

  @Test
  void concurrentWritesOnTwoReplicasKeepAllUsersAndCompactDeltas() {
    var replicas = List.of(SHOP, StatsTestFixture.getReplica().shop());

    ConcurrentRunner.run(
        4,
        writer -> {
          for (int user = writer * 40; user < writer * 40 + 40; user++) {
            replicas
                .get(writer % 2)
                .post("/v1/activity", Map.of("event", event, "userIds", List.of(user)))
                .expectStatus(200);
            var countOnOtherReplica =
                countSegment(replicas.get((writer + 1) % 2), createActivityTerm(event, TODAY));
            assertThat(countOnOtherReplica).isGreaterThan(user - writer * 40L);
          }
          return writer;
        });
    StatsTestFixture.deleteRedisKeys(key.toRedisKey(getEpoch()));

    assertThat(listMembers(createActivityTerm(event, TODAY))).isEqualTo(createIdRange(0, 159));
    var deltaCount =
        SERVICE
            .getBean(JdbcTemplate.class)
            .queryForObject(
                "SELECT COUNT(*) FROM activity_part WHERE cell = ?", Integer.class, key.toName());
    assertThat(deltaCount).isLessThanOrEqualTo(64);
  }

  @Test
  void reportLargerThanRedisBudgetIsExactAndStaysWithinBudget() {
    IntStream.range(0, 40)
        .forEach(day -> recordActivity(event, TODAY.minusDays(day), List.of(1_000_000 + day)));
    StatsTestFixture.deleteRedisKeys("stats:*");

    assertThat(
            countSegment(
                StatsTestFixture.getReplica().shop(),
                createActivityTerm(event, TODAY.minusDays(39), TODAY)))
        .isEqualTo(40);
    assertThat(StatsTestFixture.measureRedisMemory("stats:*")).isBetween(500_000L, 1L << 20);
  }

  private static CacheEpoch getEpoch() {
    return SERVICE.getBean(CacheEpochService.class).validateLocalCaches();
  }

  private List<BitmapDelta> commitWithoutRedis(int... users) {
    var deltas = new ArrayList<BitmapDelta>();
    SERVICE
        .getBean(ActivityBitmapRepository.class)
        .appendDeltas(getEpoch(), Map.of(key, RoaringBitmap.bitmapOf(users)), deltas::addAll);
    return deltas;
  }
}
