package dev.doorbuster.stats;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.common.LineItem;
import dev.doorbuster.events.order.OrderSnapshot;
import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.platform.messaging.consumer.UserErasedEventHandler;
import dev.doorbuster.stats.calendar.BusinessCalendar;
import dev.doorbuster.testkit.TestHttpClient;
import dev.doorbuster.testkit.TestResponse;
import dev.doorbuster.testkit.TestService;
import dev.doorbuster.testkit.TestStores;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.springframework.boot.SpringApplication;
import org.springframework.context.support.GenericApplicationContext;

/** The service instance that all tests share, with the zone Europe/Berlin and a fixed clock. */
public final class StatsTestFixture {

  public static final Instant NOON = Instant.parse("2027-01-05T11:00:00Z");
  public static final LocalDate TODAY = LocalDate.of(2027, 1, 5);
  public static final Duration PRESENCE_TIMEOUT = Duration.ofHours(1);
  public static final Duration REPLICA_PRESENCE_TIMEOUT = Duration.ofMillis(600);

  private static volatile Instant now = NOON;

  public static final TestService SERVICE =
      TestService.start(
          "stats",
          StatsTestFixture::createApplication,
          Map.of(
              "doorbuster.zone",
              "Europe/Berlin",
              "doorbuster.presence-timeout",
              PRESENCE_TIMEOUT.toString()));
  public static final TestHttpClient SHOP = SERVICE.shop();

  private static final AtomicLong ERASURE_COUNT = new AtomicLong();
  private static TestService replica;

  private StatsTestFixture() {}

  /** Returns a second replica with a short presence timeout and a Redis budget of 7 bitmaps. */
  public static synchronized TestService getReplica() {
    if (replica == null) {
      replica =
          SERVICE.startReplica(
              Map.of(
                  "doorbuster.presence-timeout",
                  REPLICA_PRESENCE_TIMEOUT.toString(),
                  "doorbuster.redis-budget",
                  "1MB"));
    }
    return replica;
  }

  public static void runAt(String instant, Runnable action) {
    now = Instant.parse(instant);
    try {
      action.run();
    } finally {
      now = NOON;
    }
  }

  /** Returns a user id or event name that no other test uses. */
  public static String createUniqueName() {
    return UUID.randomUUID().toString();
  }

  public static List<String> createIdRange(int first, int last) {
    return IntStream.rangeClosed(first, last).mapToObj(Integer::toString).toList();
  }

  public static void recordActivity(String event, Object day, Collection<?> userIds) {
    SHOP.post("/v1/activity", Map.of("event", event, "day", day, "userIds", userIds))
        .expectStatus(200);
  }

  /** Applies an erasure on {@link #TODAY} that is later than all previous ones. */
  public static void eraseUser(String userId) {
    var time = NOON.plusMillis(ERASURE_COUNT.incrementAndGet());
    var erasure =
        new Event<>(
            createUniqueName(), "/tests", EventType.USER_ERASED, time, new UserErased(userId));
    SERVICE.getBean(UserErasedEventHandler.class).handle(List.of(erasure));
  }

  /** Returns an order that was paid two minutes after {@code createdAt}. */
  public static OrderSnapshot createPaidOrder(String buyer, Instant createdAt) {
    return new OrderSnapshot(
        UUID.randomUUID(),
        2,
        buyer,
        OrderState.PAID,
        List.of(new LineItem("mug", 1, 500L, null)),
        List.of(),
        500,
        "EUR",
        null,
        null,
        null,
        createdAt,
        createdAt.plusSeconds(900),
        createdAt.plusSeconds(120),
        0,
        0,
        false,
        null,
        null,
        null,
        null,
        null,
        null,
        null,
        null);
  }

  public static Map<String, Object> createActivityTerm(String event, Object day) {
    return createActivityTerm(event, day, day);
  }

  public static Map<String, Object> createActivityTerm(String event, Object from, Object to) {
    return Map.of("event", event, "from", from, "to", to);
  }

  public static long countSegment(Object expression) {
    return countSegment(SHOP, expression);
  }

  public static long countSegment(TestHttpClient client, Object expression) {
    return client
        .post("/v1/segments/count", Map.of("expression", expression))
        .expectStatus(200)
        .getLong("count");
  }

  public static List<String> listMembers(Object expression) {
    return listMembers(expression, "limit=1000");
  }

  public static List<String> listMembers(Object expression, String query) {
    var members = new ArrayList<String>();
    for (var after = ""; after != null; ) {
      var page =
          SHOP.post(
                  "/v1/segments/members?" + query + "&after=" + after,
                  Map.of("expression", expression))
              .expectStatus(200);
      members.addAll(getStrings(page, "items"));
      after = page.getField("next").stringValue(null);
    }
    return members;
  }

  public static List<String> getStrings(TestResponse response, String field) {
    return response.getField(field).valueStream().map(value -> value.stringValue()).toList();
  }

  public static List<String> findRedisKeys(String pattern) {
    return TestStores.runRedisCommands(redis -> redis.keys(pattern));
  }

  public static void deleteRedisKeys(String pattern) {
    TestStores.runRedisCommands(redis -> redis.keys(pattern).stream().mapToLong(redis::del).sum());
  }

  /** The bytes that Redis has allocated for these keys. */
  public static long measureRedisMemory(String pattern) {
    return TestStores.runRedisCommands(
        redis -> redis.keys(pattern).stream().mapToLong(redis::memoryUsage).sum());
  }

  private static SpringApplication createApplication() {
    var application = StatsApplication.application();
    application.addInitializers((GenericApplicationContext context) ->
        context.registerBean(
            "fixedCalendar",
            BusinessCalendar.class,
            () -> {
              InstantSource fixedTime = () -> now;
              return new BusinessCalendar(
                  fixedTime.withZone(context.getBean(Clock.class).getZone()));
            },
            bean -> bean.setPrimary(true)));
    return application;
  }
}
