package dev.doorbuster.stats;

import static dev.doorbuster.stats.StatsTestFixture.SHOP;
import static dev.doorbuster.stats.StatsTestFixture.TODAY;
import static dev.doorbuster.stats.StatsTestFixture.createIdRange;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestHttpClient;
import dev.doorbuster.testkit.TestJson;
import dev.doorbuster.testkit.TestStores;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs random writes, deletions, erasures and queries on two replicas while Redis keys are deleted
 * or rolled back and the database is restored.
 */
class ExactCountsTest {

  private static final int DAYS = 45;
  private static final List<String> GRANULARITIES = List.of("day", "day", "week", "month", "year");

  private final List<String> events =
      List.of(StatsTestFixture.createUniqueName(), StatsTestFixture.createUniqueName());
  private final List<String> userPool = new ArrayList<>();
  private final Map<String, byte[]> redisSnapshots = new HashMap<>();
  private StatsReferenceModel model = new StatsReferenceModel();
  private Random random;

  /** Other tests use the same user ids. */
  @AfterEach
  void unhideErasedUsers() {
    StatsTestFixture.recordActivity(StatsTestFixture.createUniqueName(), TODAY, model.hidden);
  }

  @ParameterizedTest(name = "seed {0}")
  @ValueSource(longs = {1, 2})
  void queryResultsMatchReferenceModel(long seed) {
    random = new Random(seed);
    StatsTestFixture.deleteRedisKeys("stats:*");
    model.existingUsers.addAll(
        StatsTestFixture.listMembers(
            Map.of("not", StatsTestFixture.createActivityTerm("nothing", TODAY))));
    userPool.addAll(createIdRange(0, 350));
    userPool.addAll(createIdRange(1_047_980, 1_048_400));
    userPool.addAll(createIdRange((1 << 27) - 5, (1 << 27) + 5));
    Stream.generate(() ->
            random.nextBoolean() ? "0" + random.nextInt(50) : Long.toString(random.nextLong()))
        .limit(400)
        .forEach(userPool::add);
    for (int day = 0; day < DAYS; day++) {
      recordActivity(
          events.getFirst(),
          TODAY.minusDays(day),
          Stream.concat(Stream.of("7", "007"), pickUsers().stream()).toList());
    }

    var backup = new DatabaseBackup();
    var modelAtBackup = model.copyDurableState();
    for (int iteration = 1; iteration <= 150; iteration++) {
      switch (random.nextInt(12)) {
        case 0, 1, 2 -> recordActivity(pickRandom(events), pickDay(), pickUsers());
        case 3 -> updatePresence();
        case 4 -> injectRedisFaults();
        case 5 -> deleteActivity(pickRandom(events), pickDay());
        case 6 -> eraseUser(pickRandom(userPool));
        case 7, 8, 9 -> checkSegment();
        default -> checkReports();
      }
      if (iteration % 40 == 0) {
        // The query makes Redis record the writes that the restore loses.
        recordActivity(events.getFirst(), TODAY, List.of(StatsTestFixture.createUniqueName()));
        checkSegment();

        backup.restoreTables();
        model = modelAtBackup.copyDurableState();
      }
    }
  }

  private void deleteActivity(String event, LocalDate day) {
    pickReplica().delete("/v1/activity?event=" + event + "&day=" + day).expectStatus(200);
    model.deleteActivity(event, day);
  }

  private void eraseUser(String user) {
    StatsTestFixture.eraseUser(user);
    model.eraseUser(user);
    // The erasure does not wait for a slow sign-off.
    Polling.await()
        .until(() -> !SHOP.get("/v1/presence/" + user).getField("online").booleanValue());
  }

  private void recordActivity(String event, LocalDate day, List<String> users) {
    pickReplica()
        .post("/v1/activity", Map.of("event", event, "day", day, "userIds", users))
        .expectStatus(200);
    model.recordActivity(event, day, users);
  }

  private void updatePresence() {
    var users = pickUsers();
    boolean online = random.nextInt(3) > 0;
    SHOP.post("/v1/presence", Map.of("userIds", users, "online", online)).expectStatus(200);
    if (online) {
      model.recordActivity("active", TODAY, users);
      model.online.addAll(users);
    } else {
      users.forEach(model.online::remove);
    }
    var requested = pickUsers();
    assertThat(
            StatsTestFixture.getStrings(
                SHOP.post("/v1/presence/query", Map.of("userIds", requested)), "online"))
        .isEqualTo(requested.stream().filter(model.online::contains).toList());
    assertThat(SHOP.get("/v1/presence").getLong("count")).isEqualTo(model.online.size());
  }

  /** Skips the presence keys, because Redis is their only store. */
  private void injectRedisFaults() {
    var faultRandom = new Random(random.nextLong());
    TestStores.runRedisCommands(redis -> {
      for (var key :
          redis.keys("stats:*").stream().filter(k -> !k.contains(":online:")).sorted().toList()) {
        switch (faultRandom.nextInt(4)) {
          case 0 -> redis.del(key);
          case 1 -> redisSnapshots.computeIfAbsent(key, redis::dump);
          case 2 -> {
            if (redisSnapshots.containsKey(key)) {
              redis.del(key);
              redis.restore(key, 0, redisSnapshots.get(key));
            }
          }
          default -> {}
        }
      }
      return true;
    });
  }

  private void checkSegment() {
    var expression = TestJson.MAPPER.valueToTree(generateExpression(3));
    var expected = model.listMembers(expression);
    assertThat(StatsTestFixture.countSegment(pickReplica(), expression))
        .as(expression.toString())
        .isEqualTo(expected.size());
    assertThat(
            StatsTestFixture.listMembers(expression, "limit=" + random.nextInt(400, 1001)).stream()
                .sorted()
                .toList())
        .as(expression.toString())
        .isEqualTo(expected);
  }

  private void checkReports() {
    var from = pickDay().minusDays(random.nextInt(10));
    var to = from.plusDays(random.nextInt(DAYS + 10));
    var granularity = pickRandom(GRANULARITIES);
    var startEvent = pickRandom(events);
    var returnEvent = pickRandom(events);
    int periods = random.nextInt(1, 50);
    var range = "from=%s&to=%s&by=%s".formatted(from, to, granularity);

    assertResponse(
        "/v1/active-users?event=" + startEvent + "&" + range,
        model.computeActiveUsers(startEvent, from, to, granularity));
    assertResponse(
        "/v1/retention?start=%s&return=%s&periods=%d&%s"
            .formatted(startEvent, returnEvent, periods, range),
        model.computeRetention(startEvent, returnEvent, from, to, granularity, periods));
  }

  private void assertResponse(String path, Object expected) {
    assertThat(pickReplica().get(path).expectStatus(200).getJson())
        .as(path)
        .isEqualTo(TestJson.parse(TestJson.write(expected)));
  }

  private Object generateExpression(int depth) {
    return switch (random.nextInt(depth == 0 ? 4 : 8)) {
      case 0 -> Map.of("online", true);
      case 1, 2, 3 -> {
        var to = pickDay();
        var from = to.minusDays(random.nextInt(random.nextBoolean() ? 3 : DAYS));
        yield Map.of(
            "event",
            pickRandom(events),
            "from",
            from,
            "to",
            to,
            "on",
            pickRandom(List.of("any", "every")));
      }
      case 4 -> Map.of("not", generateExpression(depth - 1));
      default ->
          Map.of(
              pickRandom(List.of("and", "or", "xor")),
              Stream.generate(() -> generateExpression(depth - 1))
                  .limit(random.nextInt(1, 4))
                  .toList());
    };
  }

  /** Returns a few users, or enough to be sent to Redis as a bitmap. */
  private List<String> pickUsers() {
    return Stream.generate(() -> pickRandom(userPool))
        .limit(random.nextInt(4) == 0 ? 1500 : random.nextInt(30))
        .toList();
  }

  private LocalDate pickDay() {
    return TODAY.minusDays(random.nextInt(random.nextBoolean() ? 5 : DAYS));
  }

  private TestHttpClient pickReplica() {
    return random.nextInt(5) == 0 ? StatsTestFixture.getReplica().shop() : SHOP;
  }

  private <T> T pickRandom(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
