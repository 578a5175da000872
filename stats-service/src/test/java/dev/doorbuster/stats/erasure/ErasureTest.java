package dev.doorbuster.stats.erasure;

import static dev.doorbuster.stats.StatsTestFixture.NOON;
import static dev.doorbuster.stats.StatsTestFixture.SHOP;
import static dev.doorbuster.stats.StatsTestFixture.TODAY;
import static dev.doorbuster.stats.StatsTestFixture.countSegment;
import static dev.doorbuster.stats.StatsTestFixture.createActivityTerm;
import static dev.doorbuster.stats.StatsTestFixture.createUniqueName;
import static dev.doorbuster.stats.StatsTestFixture.eraseUser;
import static dev.doorbuster.stats.StatsTestFixture.findRedisKeys;
import static dev.doorbuster.stats.StatsTestFixture.getReplica;
import static dev.doorbuster.stats.StatsTestFixture.getStrings;
import static dev.doorbuster.stats.StatsTestFixture.listMembers;
import static dev.doorbuster.stats.StatsTestFixture.recordActivity;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.stats.StatsTestFixture;
import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestEvents;
import dev.doorbuster.testkit.TestHttpClient;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ErasureTest {
  private final String event = createUniqueName();
  private final String user = createUniqueName();
  private final String path = "/v1/sign-ins/" + user;
  private final TestHttpClient replica = getReplica().shop();

  @Test
  void erasureDeletesCalendarAndPresenceAndKeepsCounts() {
    recordActivity(event, TODAY, List.of(user, 41));
    SHOP.post(path).expectStatus(201);
    SHOP.put("/v1/presence/" + user).expectStatus(200);

    TestEvents.get()
        .publish(
            new Event<>(
                createUniqueName(), "/tests", EventType.USER_ERASED, NOON, new UserErased(user)));

    Polling.waitUntil(() -> {
      assertThat(replica.get(path).getLong("total")).isZero();
      assertThat(findRedisKeys("stats:*" + user)).isEmpty();
      assertThat(SHOP.get("/v1/presence/" + user).getField("online").booleanValue()).isFalse();
    });
    var term = createActivityTerm(event, TODAY);
    assertThat(listMembers(term)).containsExactly("41");
    assertThat(countSegment(replica, term)).isEqualTo(1);
    assertThat(listMembers(Map.of("online", false))).doesNotContain(user);
    assertThat(SHOP.get("/v1/active-users?event=" + event).getLong("distinct")).isEqualTo(2);
  }

  @Test
  void markOnErasureDayListsUserAgainAndEarlierMarkDoesNot() {
    var term = createActivityTerm(event, TODAY.minusDays(1), TODAY);
    recordActivity(event, TODAY, List.of(user));
    eraseUser(user);

    recordActivity(event, TODAY.minusDays(1), List.of(user));
    assertThat(listMembers(term)).isEmpty();
    recordActivity(event, TODAY, List.of(user));
    assertThat(countSegment(replica, term)).isEqualTo(1);
  }

  @Test
  void lateErasureKeepsLaterSignIns() {
    SHOP.post(path).expectStatus(201);
    StatsTestFixture.runAt("2027-01-06T11:00:00Z", () -> SHOP.post(path).expectStatus(201));

    eraseUser(user);

    assertThat(getStrings(SHOP.get(path + "?to=2027-01-06"), "days")).containsExactly("2027-01-06");
  }

  @Test
  void orderEventFromBeforeErasureIsCountedAndDoesNotListUser() {
    var order = StatsTestFixture.createPaidOrder(user, NOON.minusSeconds(600));
    var created =
        new Event<>(
            createUniqueName(), "/tests", EventType.ORDER_CREATED, NOON.minusSeconds(600), order);
    var countPath = "/v1/active-users?event=ordered";
    long countBefore = SHOP.get(countPath).getLong("distinct");
    eraseUser(user);

    TestEvents.get().publishAll(List.of(created, created));

    Polling.waitUntil(
        () -> assertThat(SHOP.get(countPath).getLong("distinct")).isEqualTo(countBefore + 1));
    var term = createActivityTerm("ordered", TODAY);
    assertThat(listMembers(term)).doesNotContain(user);
    TestEvents.get()
        .publish(
            new Event<>(
                createUniqueName(), "/tests", EventType.ORDER_PAID, NOON.plusSeconds(600), order));
    Polling.waitUntil(() -> assertThat(listMembers(term)).contains(user));
  }

  /** Either order is valid, but not a mixture: the earlier sign-in is deleted in both. */
  @ParameterizedTest
  @ValueSource(strings = {"sign-in", "mark", "import"})
  void concurrentWriteTakesEffectEntirelyBeforeOrAfterErasure(String write) {
    for (int round = 0; round < 5; round++) {
      var userId = createUniqueName();
      var userPath = "/v1/sign-ins/" + userId;
      SHOP.post(userPath, Map.of("day", TODAY.minusDays(3))).expectStatus(201);

      ConcurrentRunner.run(
          2,
          task -> {
            if (task == 0) {
              eraseUser(userId);
              return 0;
            }
            return (switch (write) {
                  case "sign-in" -> replica.post(userPath).expectStatus(201);
                  case "mark" ->
                      replica
                          .post("/v1/activity", Map.of("event", event, "userIds", List.of(userId)))
                          .expectStatus(200);
                  default ->
                      replica
                          .contentType("application/octet-stream")
                          .post(
                              userPath + "/bitmap?firstDay=" + TODAY.minusDays(2),
                              new byte[] {(byte) 0xc0})
                          .expectStatus(200);
                })
                .getStatus();
          });

      Polling.waitUntil(() -> {
        var days = getStrings(replica.get(userPath), "days");
        boolean listed =
            listMembers(createActivityTerm("sign_in", TODAY.minusDays(3))).contains(userId);
        switch (write) {
          case "sign-in" -> assertThat(days).isEqualTo(listed ? List.of("2027-01-05") : List.of());
          case "mark" -> {
            assertThat(days).isEmpty();
            assertThat(listMembers(createActivityTerm(event, TODAY)).contains(userId))
                .isEqualTo(listed);
          }
          default -> {
            assertThat(String.join(" ", days)).isIn("", "2027-01-03 2027-01-04");
            assertThat(listed).isFalse();
          }
        }
      });
    }
  }
}
