package dev.doorbuster.stats;

import static dev.doorbuster.stats.StatsTestFixture.SHOP;
import static dev.doorbuster.stats.StatsTestFixture.TODAY;
import static dev.doorbuster.stats.StatsTestFixture.countSegment;
import static dev.doorbuster.stats.StatsTestFixture.createActivityTerm;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.TestStores;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fifty million users, in the 512 MB heap of the scale profile, which the client shares. */
@Tag("scale")
class ScaleTest {

  private static final int USERS = 50_000_000;
  private static final LocalDate FIRST_DAY = TODAY.minusDays(29);

  private final String event = StatsTestFixture.createUniqueName();

  @BeforeEach
  void enableRedisSlowLog() {
    TestStores.runRedisCommands(redis ->
        redis.configSet("slowlog-log-slower-than", "1000")
            + redis.configSet("slowlog-max-len", "10000")
            + redis.slowlogReset());
  }

  /** The slow log measures wall time, so a few entries may be due to preemption of Redis. */
  @AfterEach
  void checkRedisSlowLog() {
    var micros =
        TestStores.runRedisCommands(redis -> redis.slowlogGet(10_000)).stream()
            .map(entry -> (Long) ((List<?>) entry).get(2))
            .sorted(Comparator.reverseOrder())
            .toList();
    System.out.println(
        "Longest Redis commands, in microseconds: " + micros.stream().limit(5).toList());
    assertThat(micros.stream().filter(time -> time > 10_000)).hasSizeLessThan(10);
  }

  @Test
  void thirtyDaysOfFiftyMillionUsersAreExactAndUseSixMegabytesPerDay() {
    var allUsers = new BitSet();
    var counts = new long[30];
    var returned = new long[30];
    var firstDayUsers = BitSet.valueOf(generateDayBitmap(0));
    for (int day = 0; day < 30; day++) {
      var bitmap = generateDayBitmap(day);
      SHOP.contentType("application/octet-stream")
          .post("/v1/activity/bitmap?event=" + event + "&day=" + FIRST_DAY.plusDays(day), bitmap)
          .expectStatus(200);
      var users = BitSet.valueOf(bitmap);
      counts[day] = users.cardinality();
      allUsers.or(users);
      users.and(firstDayUsers);
      returned[day] = users.cardinality();
    }

    for (int iteration = 0; iteration < 2; iteration++) {
      var report = SHOP.get("/v1/active-users?event=" + event).expectStatus(200);
      assertThat(report.getLong("distinct")).isEqualTo(allUsers.cardinality());
      assertThat(
              report.getItems().stream().mapToLong(item -> item.get("count").longValue()).toArray())
          .isEqualTo(counts);
      for (var table :
          ConcurrentRunner.run(
              8, _ -> SHOP.get("/v1/retention?start=" + event + "&return=" + event))) {
        assertThat(
                table
                    .expectStatus(200)
                    .getField("items.0.returned")
                    .valueStream()
                    .mapToLong(n -> n.longValue())
                    .toArray())
            .isEqualTo(returned);
      }
      long bytesPerDay = StatsTestFixture.measureRedisMemory("*" + event + "*[0-9]") / 30;
      System.out.println("Redis bytes per day: " + bytesPerDay);
      assertThat(bytesPerDay).isBetween(6_250_000L, 6_400_000L);
      assertThat(StatsTestFixture.measureRedisMemory("*" + event + "*w"))
          .as("the four weekly bitmaps")
          .isLessThan(4 * 6_400_000L);
      StatsTestFixture.deleteRedisKeys("*" + event + "*");
    }
  }

  @Test
  void millionUserQueryFindsMillionUserHeartbeatRequest() {
    var everyFiftieth = Map.of("userIds", IntStream.range(0, 1_000_000).map(i -> i * 50).toArray());
    SHOP.post("/v1/presence", everyFiftieth).expectStatus(200);

    var queryRequest = Map.of("userIds", IntStream.range(0, 1_000_000).map(i -> i * 25).toArray());
    assertThat(SHOP.post("/v1/presence/query", queryRequest).expectStatus(200).getText())
        .isEqualTo(
            IntStream.range(0, 500_000)
                .mapToObj(i -> "\"" + i * 50 + "\"")
                .collect(joining(",", "{\"online\":[", "]}")));
    SHOP.post("/v1/presence", Map.of("userIds", everyFiftieth.get("userIds"), "online", false))
        .expectStatus(200);
    assertThat(SHOP.get("/v1/presence").getLong("count")).isZero();
    SHOP.post("/v1/presence", Map.of("userIds", new int[1_000_001])).expectStatus(413);
  }

  @Test
  void millionLongIdsAreRecordedOnTwoDaysAndListed(@TempDir Path directory) throws Exception {
    var body = directory.resolve("ids.json");
    var ids = generateUuids().map(id -> ",\"" + id + "-".repeat(28) + "\"");
    writeLines(body, "{\"userIds\": [0", Stream.concat(ids.limit(999_999), Stream.of("]}")));

    for (var day : List.of(FIRST_DAY, TODAY)) {
      SHOP.post("/v1/activity?event=" + event + "&day=" + day, BodyPublishers.ofFile(body))
          .expectStatus(200);
    }

    assertThat(
            countSegment(
                Map.of(
                    "and",
                    List.of(
                        createActivityTerm(event, FIRST_DAY), createActivityTerm(event, TODAY)))))
        .isEqualTo(1_000_000);
    assertThat(
            StatsTestFixture.listMembers(createActivityTerm(event, TODAY)).stream()
                .distinct()
                .count())
        .isEqualTo(1_000_000);
    assertThat(StatsTestFixture.measureRedisMemory("*" + event + ":" + TODAY)).isLessThan(200_000);
  }

  @Test
  void csvImportRecordsMillionRows(@TempDir Path directory) throws Exception {
    var csvFile = directory.resolve("activity.csv");
    var rows = IntStream.range(0, 1_000_000).mapToObj(i -> i * 7 + "," + TODAY.minusDays(i % 30));
    writeLines(csvFile, "userId,day", rows);

    var report =
        SHOP.contentType("text/csv")
            .post("/v1/activity?event=" + event, BodyPublishers.ofFile(csvFile));

    assertThat(report.expectStatus(200).getLong("accepted")).isEqualTo(1_000_000);
    assertThat(countSegment(createActivityTerm(event, FIRST_DAY, TODAY))).isEqualTo(1_000_000);
  }

  private static void writeLines(Path file, String firstLine, Stream<String> lines)
      throws IOException {
    try (var out = new PrintWriter(Files.newBufferedWriter(file))) {
      out.println(firstLine);
      lines.forEach(out::println);
    }
  }

  private static Stream<UUID> generateUuids() {
    var random = new SplittableRandom(1);
    return Stream.generate(() -> new UUID(random.nextLong(), random.nextLong()));
  }

  /** Each user is active with probability 1/8. */
  private static byte[] generateDayBitmap(int seed) {
    var random = new SplittableRandom(seed);
    var bitmap = ByteBuffer.allocate(USERS / 8);
    while (bitmap.hasRemaining()) {
      bitmap.putLong(random.longs(3).reduce(-1, (left, right) -> left & right));
    }
    return bitmap.array();
  }
}
