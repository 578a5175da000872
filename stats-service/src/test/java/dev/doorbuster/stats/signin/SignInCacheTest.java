package dev.doorbuster.stats.signin;

import static dev.doorbuster.stats.StatsTestFixture.SERVICE;
import static dev.doorbuster.stats.StatsTestFixture.SHOP;
import static dev.doorbuster.stats.StatsTestFixture.TODAY;
import static dev.doorbuster.stats.StatsTestFixture.createUniqueName;
import static dev.doorbuster.stats.StatsTestFixture.deleteRedisKeys;
import static dev.doorbuster.stats.StatsTestFixture.findRedisKeys;
import static dev.doorbuster.stats.StatsTestFixture.getReplica;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.user.UserSignedIn;
import dev.doorbuster.stats.StatsTestFixture;
import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestEvents;
import dev.doorbuster.testkit.TestHttpClient;
import dev.doorbuster.testkit.TestStores;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;

class SignInCacheTest {
  private final String user = createUniqueName();
  private final String path = "/v1/sign-ins/" + user;
  private final String keyPattern = "stats:*" + user;
  private final TestHttpClient replica = getReplica().shop();

  @Test
  void calendarAndRepeatedSignInAreServedWithoutTheDatabaseRow() {
    SHOP.post(path).expectStatus(201);

    var key = awaitCachedKey();

    // Only a response from the database could include this day.
    SERVICE
        .getBean(JdbcTemplate.class)
        .update(
            "UPDATE sign_in SET first_day = first_day - 1, days = ? WHERE user_id = ?",
            new byte[] {3},
            user);

    assertThat(SHOP.post(path).expectStatus(200).getLong("total")).isEqualTo(1);
    assertThat(getTotal(SHOP)).isEqualTo(1);
    assertThat(TestStores.<Long>runRedisCommands(redis -> redis.ttl(key))).isBetween(1L, 600L);
    deleteRedisKeys(keyPattern);
    assertThat(getTotal(SHOP)).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"backfill", "import"})
  void rolledBackBitmapDoesNotHidePastDay(String write) {
    SHOP.post(path).expectStatus(201);
    var key = awaitCachedKey();
    var dump = TestStores.runRedisCommands(redis -> redis.dump(key));
    assertThat(getTotal(replica)).isEqualTo(1);

    if (write.equals("backfill")) {
      SHOP.post(path, Map.of("day", TODAY.minusDays(1))).expectStatus(201);
    } else {
      SHOP.contentType("application/octet-stream")
          .post(path + "/bitmap?firstDay=" + TODAY.minusDays(1), new byte[] {(byte) 0x80})
          .expectStatus(200);
    }
    restoreKey(key, dump);

    assertThat(getTotal(replica)).isEqualTo(2);
    restoreKey(key, dump);
    assertThat(SHOP.post(path).expectStatus(200).getLong("streak")).isEqualTo(2);
  }

  @Test
  void yesterdaysBitmapDoesNotHideTodaysSignIn() {
    var dumps = new HashMap<String, byte[]>();
    StatsTestFixture.runAt(
        "2027-01-04T11:00:00Z",
        () -> {
          SHOP.post(path).expectStatus(201);
          var key = awaitCachedKey();
          dumps.put(key, TestStores.runRedisCommands(redis -> redis.dump(key)));
        });
    replica.post(path).expectStatus(201);

    dumps.forEach(SignInCacheTest::restoreKey);

    assertThat(getTotal(SHOP)).isEqualTo(2);
    dumps.forEach(SignInCacheTest::restoreKey);
    SHOP.post(path).expectStatus(200);
  }

  @Test
  void backfillEventHasTheStreakThatEndsOnItsOwnDay() {
    SHOP.post(path, Map.of("day", TODAY.minusDays(1))).expectStatus(201);
    SHOP.post(path, Map.of("day", TODAY)).expectStatus(201);
    var oldDay = TODAY.minusDays(20);

    assertThat(SHOP.post(path, Map.of("day", oldDay)).expectStatus(201).getLong("streak"))
        .isEqualTo(2);

    Polling.waitUntil(() ->
        assertThat(
                TestEvents.get()
                    .findPublished(
                        EventType.USER_SIGNED_IN, UserSignedIn.class, e -> e.userId().equals(user)))
            .map(Event::data)
            .containsOnly(
                new UserSignedIn(user, TODAY.minusDays(1), 1, 1, true),
                new UserSignedIn(user, TODAY, 2, 2, false),
                new UserSignedIn(user, oldDay, 1, 3, true)));
  }

  /** A calendar read caches the bitmap again if the cache write timed out. */
  private String awaitCachedKey() {
    return Polling.waitUntil(
            () -> {
              SHOP.get(path).expectStatus(200);
              return findRedisKeys(keyPattern);
            },
            keys -> !keys.isEmpty())
        .getFirst();
  }

  private long getTotal(TestHttpClient client) {
    return client.get(path).expectStatus(200).getLong("total");
  }

  private static void restoreKey(String key, byte[] dump) {
    TestStores.runRedisCommands(redis -> redis.del(key) + redis.restore(key, 0, dump));
  }
}
