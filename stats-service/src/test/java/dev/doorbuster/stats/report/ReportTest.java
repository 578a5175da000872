package dev.doorbuster.stats.report;

import static dev.doorbuster.stats.StatsTestFixture.SHOP;
import static dev.doorbuster.stats.StatsTestFixture.createUniqueName;
import static dev.doorbuster.stats.StatsTestFixture.recordActivity;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.testkit.TestJson;
import dev.doorbuster.testkit.TestResponse;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {

  private final String event = createUniqueName();

  @Test
  void dailyReportIncludesDaysWithZeroUsers() {
    recordActivity(event, "2026-07-01", List.of(1, "ann"));

    var report = getActiveUsers("from=2026-01-01&to=2026-12-31");

    assertThat(formatCounts(report))
        .hasSize(365)
        .startsWith("2026-01-01=0")
        .endsWith("2026-12-31=0")
        .contains("2026-07-01=2");
    assertThat(report.getLong("distinct")).isEqualTo(2);
  }

  @Test
  void userActiveOnSeveralDaysCountsOncePerPeriod() {
    List.of("2026-12-28", "2026-12-30", "2027-01-03")
        .forEach(day -> recordActivity(event, day, List.of("ann")));
    recordActivity(event, "2026-12-21", List.of("before-the-range"));
    var range = "from=2026-12-22&to=2027-01-04&by=";

    assertThat(formatCounts(getActiveUsers(range + "week")))
        .containsExactly("2026-W52=0", "2026-W53=1", "2027-W01=0");
    assertThat(formatCounts(getActiveUsers(range + "month")))
        .containsExactly("2026-12=1", "2027-01=1");
    assertThat(formatCounts(getActiveUsers(range + "year"))).containsExactly("2026=1", "2027=1");
    assertThat(getActiveUsers(range + "year").getLong("distinct")).isEqualTo(1);
  }

  @Test
  void retentionRowsEndToday() {
    var returnEvent = createUniqueName();
    recordActivity(event, "2027-01-02", List.of(1, 2, "ann"));
    recordActivity(event, "2027-01-04", List.of(3));
    recordActivity(returnEvent, "2027-01-03", List.of(1, "ann", 3));
    recordActivity(returnEvent, "2027-01-05", List.of(2, 3));

    var table =
        SHOP.get(
            "/v1/retention?from=2027-01-02&to=2027-01-06&periods=3&start="
                + event
                + "&return="
                + returnEvent);

    assertThat(table.expectStatus(200).getField("items"))
        .isEqualTo(
            TestJson.parse(
                """
                [{"period": "2027-01-02", "size": 3, "returned": [0, 2, 0]},
                 {"period": "2027-01-03", "size": 0, "returned": [0, 0, 0]},
                 {"period": "2027-01-04", "size": 1, "returned": [0, 1]},
                 {"period": "2027-01-05", "size": 0, "returned": [0]},
                 {"period": "2027-01-06", "size": 0, "returned": []}]
                """));
  }

  @ParameterizedTest
  @CsvSource({
    "active-users?from=2026-02-01&to=2026-01-01, 400, the range is reversed",
    "active-users?by=hour, 400, by must be one of",
    "active-users?from=1/2/26, 400, from must be",
    "active-users?to=-999999999-01-01, 400, to must be",
    "active-users?from=2000-01-01&to=2100-12-31, 422, the limit is 3700",
    "retention?periods=0, 400, periods must be",
    "retention?from=2020-01-01&periods=1000, 422, 250000 values"
  })
  void invalidQueryIsRejectedWithCause(String query, int status, String expectedDetail) {
    assertThat(SHOP.get("/v1/" + query).expectStatus(status).getString("detail"))
        .contains(expectedDetail);
  }

  private TestResponse getActiveUsers(String query) {
    return SHOP.get("/v1/active-users?event=" + event + "&" + query).expectStatus(200);
  }

  private static List<String> formatCounts(TestResponse report) {
    return report.getItems().stream()
        .map(item -> item.get("period").stringValue() + "=" + item.get("count"))
        .toList();
  }
}
