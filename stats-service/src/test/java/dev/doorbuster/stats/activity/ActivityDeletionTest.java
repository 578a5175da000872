package dev.doorbuster.stats.activity;

import static dev.doorbuster.stats.StatsTestFixture.SERVICE;
import static dev.doorbuster.stats.StatsTestFixture.SHOP;
import static dev.doorbuster.stats.StatsTestFixture.countSegment;
import static dev.doorbuster.stats.StatsTestFixture.createActivityTerm;
import static dev.doorbuster.stats.StatsTestFixture.createIdRange;
import static dev.doorbuster.stats.StatsTestFixture.createUniqueName;
import static dev.doorbuster.stats.StatsTestFixture.getReplica;
import static dev.doorbuster.stats.StatsTestFixture.listMembers;
import static dev.doorbuster.stats.StatsTestFixture.recordActivity;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.stats.StatsTestFixture;
import dev.doorbuster.stats.activity.store.ActivityEvent;
import dev.doorbuster.stats.activity.store.ActivityWriter;
import dev.doorbuster.stats.epoch.CacheEpochService;
import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.TestHttpClient;
import dev.doorbuster.testkit.TestResponse;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ActivityDeletionTest {
  private static final LocalDate MONDAY = LocalDate.of(2026, 3, 9);

  private final String event = createUniqueName();
  private final Object weekTerm = createActivityTerm(event, MONDAY, MONDAY.plusDays(6));
  private final TestHttpClient replica = getReplica().shop();

  @Test
  void deletedDayLeavesWeeksSegmentsAndRetention() {
    var phantomUser = createUniqueName();
    recordActivity(event, MONDAY, List.of(1, 2, 2_000_000, phantomUser));
    recordActivity(event, MONDAY.plusDays(1), List.of(2, 3));
    recordActivity(event, MONDAY.plusDays(2), List.of(4));
    assertThat(countSegment(weekTerm)).isEqualTo(6);

    assertThat(deleteDay(replica, MONDAY).getLong("deleted")).isEqualTo(4);

    assertThat(listMembers(weekTerm)).containsExactly("2", "3", "4");
    var range = "&from=2026-03-01&to=2026-03-31&by=month";
    assertThat(SHOP.get("/v1/active-users?event=" + event + range).getLong("items.0.count"))
        .isEqualTo(3);
    assertThat(SHOP.get("/v1/retention?start=" + event + range).getLong("items.0.size"))
        .isEqualTo(3);
    assertThat(listMembers(Map.of("not", createActivityTerm(event, MONDAY))))
        .contains("2", "3", "4")
        .doesNotContain(phantomUser);
    assertThat(deleteDay(SHOP, MONDAY).getLong("deleted")).isZero();
  }

  @Test
  void deletedUserCanBeMarkedAgain() {
    recordActivity(event, MONDAY, createIdRange(1, 300));
    assertThat(countSegment(weekTerm)).isEqualTo(300);
    deleteDay(replica, MONDAY);

    recordActivity(event, MONDAY, List.of(1));

    assertThat(listMembers(weekTerm)).containsExactly("1");
  }

  @Test
  void weekEqualsUnionOfItsDaysAfterConcurrentMarksAndDeletions() {
    ConcurrentRunner.run(
        3,
        task -> {
          for (int user = 0; user < 20; user++) {
            if (task == 2) {
              deleteDay(replica, MONDAY);
            } else {
              recordActivity(event, MONDAY.plusDays(task), List.of(task == 0 ? user * 2 : user));
            }
          }
          return task;
        });

    var tuesday = createActivityTerm(event, MONDAY.plusDays(1));
    assertThat(listMembers(tuesday)).isEqualTo(createIdRange(0, 19));
    // Two days with activity make a query use the weekly bitmap.
    recordActivity(event, MONDAY.plusDays(2), List.of(0));
    assertThat(listMembers(weekTerm))
        .isEqualTo(listMembers(Map.of("or", List.of(createActivityTerm(event, MONDAY), tuesday))));
  }

  @Test
  void largeMarkThatBeganBeforeDeletionSetsWeeklyBitsAgain() {
    var users = createIdRange(1, 300);
    recordActivity(event, MONDAY, users);
    recordActivity(event, MONDAY.plusDays(1), List.of(0));
    var epoch = SERVICE.getBean(CacheEpochService.class).validateLocalCaches();
    deleteDay(replica, MONDAY);

    SERVICE
        .getBean(ActivityWriter.class)
        .recordActivity(epoch, List.of(new ActivityEvent(event, MONDAY.plusDays(2), users)));

    assertThat(listMembers(weekTerm)).isEqualTo(createIdRange(0, 300));
  }

  @Test
  void heartbeatAfterDeletionOnAnotherReplicaMarksUserAgain() {
    var user = createUniqueName();
    var day = MONDAY.minusYears(1);
    StatsTestFixture.runAt(
        day + "T11:00:00Z",
        () -> {
          SHOP.put("/v1/presence/" + user).expectStatus(200);
          replica.delete("/v1/activity?event=active&day=" + day).expectStatus(200);
          SHOP.put("/v1/presence/" + user).expectStatus(200);
          SHOP.delete("/v1/presence/" + user).expectStatus(200);
        });

    assertThat(listMembers(createActivityTerm("active", day))).containsExactly(user);
  }

  @Test
  void deletionRequiresEventAndDayAndShopKey() {
    SHOP.delete("/v1/activity?event=" + event).expectStatus(400);
    SHOP.delete("/v1/activity?day=" + MONDAY).expectStatus(400);
    SERVICE.reader().delete("/v1/activity?event=" + event + "&day=" + MONDAY).expectStatus(403);
  }

  private TestResponse deleteDay(TestHttpClient client, LocalDate day) {
    return client.delete("/v1/activity?event=" + event + "&day=" + day).expectStatus(200);
  }
}
