package dev.doorbuster.stats.signin;

import static dev.doorbuster.stats.StatsTestFixture.SERVICE;
import static dev.doorbuster.stats.StatsTestFixture.SHOP;
import static dev.doorbuster.stats.StatsTestFixture.TODAY;
import static dev.doorbuster.stats.StatsTestFixture.createActivityTerm;
import static dev.doorbuster.stats.StatsTestFixture.createUniqueName;
import static dev.doorbuster.stats.StatsTestFixture.getStrings;
import static dev.doorbuster.stats.StatsTestFixture.listMembers;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.user.UserSignedIn;
import dev.doorbuster.stats.StatsTestFixture;
import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestEvents;
import dev.doorbuster.testkit.TestJson;
import dev.doorbuster.testkit.TestResponse;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class SignInTest {

  private final String user = createUniqueName();
  private final String path = "/v1/sign-ins/" + user;

  @Test
  void concurrentRequestsOnTwoReplicasCreateOneSignInAndOneEvent() {
    var replicas = List.of(SERVICE.buyer(user), StatsTestFixture.getReplica().buyer(user));

    var responses = ConcurrentRunner.run(20, i -> replicas.get(i % 2).post(path));
    backfillSignIn(1);

    assertThat(responses).map(TestResponse::getStatus).containsOnly(200, 201).containsOnlyOnce(201);
    assertThat(responses)
        .map(TestResponse::getJson)
        .containsOnly(TestJson.parse("{\"day\": \"2027-01-05\", \"streak\": 1, \"total\": 1}"));
    Polling.waitUntil(() ->
        assertThat(
                TestEvents.get()
                    .findPublished(
                        EventType.USER_SIGNED_IN, UserSignedIn.class, e -> e.userId().equals(user))
                    .stream()
                    .distinct()
                    .map(Event::data))
            .containsExactlyInAnyOrder(
                new UserSignedIn(user, TODAY, 1, 1, false),
                new UserSignedIn(user, TODAY.minusDays(1), 1, 2, true)));
    assertThat(
            listMembers(
                Map.of(
                    "and",
                    List.of(
                        createActivityTerm("sign_in", TODAY),
                        createActivityTerm("active", TODAY)))))
        .contains(user);
  }

  @Test
  void backfillJoinsTwoStreaks() {
    assertThat(backfillSignIn(3).getLong("streak")).isZero();
    assertThat(backfillSignIn(1).getLong("streak")).isEqualTo(1);
    assertThat(backfillSignIn(4).getLong("streak")).isEqualTo(1);
    assertThat(backfillSignIn(2).getLong("streak")).isEqualTo(4);
    backfillSignIn(30);

    assertThat(SERVICE.buyer(user).get(path).expectStatus(200).getJson())
        .isEqualTo(
            TestJson.parse(
                """
                {"days": ["2027-01-01", "2027-01-02", "2027-01-03", "2027-01-04"],
                 "count": 4, "streak": 4, "longestStreak": 4, "total": 5}
                """));
    StatsTestFixture.runAt(
        "2027-01-06T11:00:00Z", () -> assertThat(SHOP.get(path).getLong("streak")).isZero());
  }

  @Test
  void streakContinuesAcrossBothDstTransitions() {
    // In Berlin these are 23:30, 00:30 and 00:30 of three days, and then 00:30, 23:30 and 00:30.
    for (var instants :
        List.of(
            List.of("2026-03-28T22:30:00Z", "2026-03-28T23:30:00Z", "2026-03-29T22:30:00Z"),
            List.of("2026-10-23T22:30:00Z", "2026-10-25T22:30:00Z", "2026-10-25T23:30:00Z"))) {
      for (int i = 0; i < instants.size(); i++) {
        int streak = i + 1;
        StatsTestFixture.runAt(
            instants.get(i),
            () ->
                assertThat(SHOP.post(path).expectStatus(201).getLong("streak")).isEqualTo(streak));
      }
    }
  }

  @Test
  void explicitDayRequiresShopKeyAndMustNotBeInFuture() {
    SERVICE.buyer(user).post(path, Map.of("day", TODAY.minusDays(1))).expectStatus(403);
    SERVICE.buyer(user).post(path + "?day=2027-01-04").expectStatus(403);
    SERVICE.buyer(createUniqueName()).post(path).expectStatus(403);
    SHOP.post(path, Map.of("day", TODAY.plusDays(1))).expectStatus(422, "future_day");

    assertThat(SHOP.get(path).expectStatus(200).getLong("total")).isZero();
  }

  @Test
  void bitmapImportMergesPastDaysAndRejectsFutureDays() {
    var bitmaps = SHOP.contentType("application/octet-stream");
    SHOP.post(path, Map.of("day", "2017-01-04")).expectStatus(201);

    bitmaps
        .post(path + "/bitmap?firstDay=2017-01-01", new byte[] {(byte) 0b1110_0000, 0b0100_0000, 0})
        .expectStatus(200);
    bitmaps
        .post(path + "/bitmap?firstDay=2027-01-05", new byte[] {(byte) 0b1100_0000})
        .expectStatus(422, "future_day");

    var calendar = SHOP.get(path + "?from=2017-01-02&to=2017-12-31");
    assertThat(getStrings(calendar, "days"))
        .containsExactly("2017-01-02", "2017-01-03", "2017-01-04", "2017-01-10");
    assertThat(calendar.getLong("longestStreak")).isEqualTo(4);
    assertThat(calendar.getLong("total")).isEqualTo(5);
    assertThat(listMembers(createActivityTerm("sign_in", "2017-01-10"))).containsExactly(user);
  }

  @Test
  void yearOfSignInsIsStoredIn46Bytes() {
    var everyDay = new byte[46];
    Arrays.fill(everyDay, (byte) 0xff);
    SHOP.contentType("application/octet-stream")
        .post(path + "/bitmap?firstDay=2021-01-01", everyDay)
        .expectStatus(200);
    assertThat(
            listMembers(
                Map.of(
                    "event", "sign_in", "from", "2021-01-01", "to", "2021-12-31", "on", "every")))
        .containsExactly(user);

    var stored =
        SERVICE
            .getBean(JdbcTemplate.class)
            .queryForObject("SELECT days FROM sign_in WHERE user_id = ?", byte[].class, user);
    assertThat(stored).hasSize(46);
  }

  private TestResponse backfillSignIn(int daysAgo) {
    return SHOP.post(path, Map.of("day", TODAY.minusDays(daysAgo))).expectStatus(201);
  }
}
