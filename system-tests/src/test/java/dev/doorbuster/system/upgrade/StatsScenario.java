package dev.doorbuster.system.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.testkit.TestResponse;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** New activity and sign-ins merge exactly into existing bitmaps, for every kind of user id. */
record StatsScenario(UpgradeContext context) implements UpgradeScenario {

  private static final String FIRST_DAY = "2026-03-09";
  private static final String SECOND_DAY = "2026-03-10";
  private static final String RANGE = "from=2026-03-09&to=2026-03-15";
  private static final String DAILY_REPORT_PATH = "/v1/active-users?event=viewed&" + RANGE;
  private static final String WEEKLY_REPORT_PATH = DAILY_REPORT_PATH + "&by=week";
  private static final List<String> SIGN_IN_USER_IDS = List.of("42", "ann");

  @Override
  public void seed(ApiSnapshot snapshot) {
    // 2000000 is in the second chunk. The last three ids get their bit offsets from a table.
    recordActivity(FIRST_DAY, "1", "2", "2000000", "ann", "007", "9007199254740993");
    recordActivity(SECOND_DAY, "2", "ann", "bob");

    var stats = context.system().stats();
    for (String userId : SIGN_IN_USER_IDS) {
      signIn(userId, FIRST_DAY).expectStatus(201);
      signIn(userId, SECOND_DAY).expectStatus(201);
      snapshot.registerPaths(stats, toCalendarPath(userId));
    }
    snapshot.registerPaths(
        stats,
        DAILY_REPORT_PATH,
        WEEKLY_REPORT_PATH,
        "/v1/active-users?event=sign_in&" + RANGE,
        "/v1/retention?start=viewed&return=viewed&periods=3&" + RANGE);
    snapshot.register("members on any day", () -> listMembers("any").getJson());
  }

  @Override
  public void verify() {
    var stats = context.system().stats().shop();
    recordActivity(SECOND_DAY, "2", "3", "ann", "007", "carol");
    TestResponse dailyReport = stats.get(DAILY_REPORT_PATH).expectStatus(200);
    assertThat(dailyReport.getItems())
        .extracting(day -> day.path("count").asInt())
        .containsExactly(6, 6, 0, 0, 0, 0, 0);
    assertThat(dailyReport.getLong("distinct")).isEqualTo(9);
    assertThat(stats.get(WEEKLY_REPORT_PATH).getLong("items.0.count")).isEqualTo(9);
    assertThat(listMembers("every").getItems())
        .extracting(JsonNode::asString)
        .containsExactlyInAnyOrder("2", "ann", "007");

    for (String userId : SIGN_IN_USER_IDS) {
      signIn(userId, SECOND_DAY).expectStatus(200);
      assertThat(signIn(userId, "2026-03-11").expectStatus(201).getLong("total")).isEqualTo(3);
      assertThat(stats.get(toCalendarPath(userId)).getLong("longestStreak")).isEqualTo(3);
    }
  }

  private void recordActivity(String day, String... userIds) {
    context
        .system()
        .stats()
        .shop()
        .post("/v1/activity", Map.of("event", "viewed", "day", day, "userIds", userIds))
        .expectStatus(200);
  }

  private TestResponse signIn(String userId, String day) {
    return context.system().stats().shop().post("/v1/sign-ins/" + userId, Map.of("day", day));
  }

  private TestResponse listMembers(String quantifier) {
    var expression =
        Map.of("event", "viewed", "from", FIRST_DAY, "to", SECOND_DAY, "on", quantifier);
    return context
        .system()
        .stats()
        .shop()
        .post("/v1/segments/members", Map.of("expression", expression))
        .expectStatus(200);
  }

  private static String toCalendarPath(String userId) {
    return "/v1/sign-ins/" + userId + "?" + RANGE;
  }
}
