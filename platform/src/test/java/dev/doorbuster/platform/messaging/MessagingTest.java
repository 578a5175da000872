package dev.doorbuster.platform.messaging;

import static dev.doorbuster.sample.SampleApplication.service;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.Topic;
import dev.doorbuster.events.push.Channel;
import dev.doorbuster.events.push.MessageContent;
import dev.doorbuster.events.push.PushRequest;
import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.events.user.UserSignedIn;
import dev.doorbuster.platform.erasure.ErasedUserRepository;
import dev.doorbuster.platform.messaging.consumer.FailedEventHandler;
import dev.doorbuster.platform.messaging.outbox.OutboxEventPublisher;
import dev.doorbuster.sample.PushRequestEventHandler;
import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestEvents;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

class MessagingTest {

  private final PushRequestEventHandler handler = service().getBean(PushRequestEventHandler.class);
  private final TestEvents kafka = TestEvents.get();

  @Test
  void anEventIsPublishedIfAndOnlyIfItsTransactionCommits() {
    var transactions = service().getBean(TransactionTemplate.class);
    assertThatThrownBy(() ->
            transactions.executeWithoutResult(_ -> {
              publishSignIn("rolled-back", 1);
              throw new IllegalStateException("no");
            }))
        .hasMessage("no");
    // Enough to fill more than one row of the outbox.
    transactions.executeWithoutResult(
        _ -> IntStream.rangeClosed(1, 2000).forEach(n -> publishSignIn("kept", n)));

    kafka.awaitEvent(EventType.USER_SIGNED_IN, UserSignedIn.class, last -> last.total() == 2000);
    assertThat(
            kafka.findPublished(
                EventType.USER_SIGNED_IN, UserSignedIn.class, s -> s.userId().equals("kept")))
        .map(event -> event.data().total())
        .hasSize(2000)
        .isSorted();
    assertThat(
            kafka.findPublished(
                EventType.USER_SIGNED_IN,
                UserSignedIn.class,
                s -> s.userId().equals("rolled-back")))
        .isEmpty();
    waitUntil(() ->
        assertThat(service().getBean(JdbcTemplate.class).queryForList("SELECT id FROM outbox"))
            .isEmpty());
  }

  @Test
  void onlyTheFailingRecordIsParkedAndCanBeReplayed() {
    handler.getFailingUserIds().add("bad");
    var bad = createPushRequest("bad");
    kafka.publishRaw(Topic.PUSH_REQUESTS, "x", "{not json at all");
    kafka.publishAll(List.of(createPushRequest("before"), bad, bad, createPushRequest("after")));
    kafka.awaitConsumed();

    assertThat(handler.getAppliedUserIds()).contains("before", "after").doesNotContain("bad");
    assertThat(findParkedEvents("not json at all")).hasSize(1);
    assertThat(findParkedEvents(bad.id())).hasSize(1);
    var replay =
        "/ops/parked-events/"
            + findParkedEvents(bad.id()).getFirst().get("id").asString()
            + "/replay";
    service().admin().post(replay).expectStatus(422, "still_fails");

    handler.getFailingUserIds().remove("bad");
    service().admin().post(replay).expectStatus(200);
    assertThat(handler.getAppliedUserIds()).contains("bad");
    assertThat(findParkedEvents(bad.id())).isEmpty();
  }

  @Test
  void transientFailureIsRetriedWithoutParking() {
    handler.failTransiently(3);
    var event = createPushRequest("retried");
    kafka.publish(event);

    waitUntil(() -> assertThat(handler.getAppliedUserIds()).contains("retried"));
    assertThat(findParkedEvents(event.id())).isEmpty();
  }

  @Test
  void erasureRedactsEventsParkedBeforeAndAfterIt() {
    handler.getFailingUserIds().add("erased");
    var early = createPushRequest("erased");
    var late = createPushRequest("erased");
    kafka.publish(early);
    waitUntil(() -> assertThat(findParkedEvents("for erased")).hasSize(1));

    kafka.publish(EventType.USER_ERASED, new UserErased("erased"));
    waitUntil(() -> assertThat(findParkedEvents("for erased")).isEmpty());
    kafka.publish(late);

    waitUntil(() -> assertThat(findParkedEvents(late.id())).hasSize(1));
    assertThat(findParkedEvents(early.id())).hasSize(1);
    assertThat(findParkedEvents("for erased")).isEmpty();
  }

  @Test
  void erasureBlocksWhileAWriterHoldsTheSharedLock() {
    var transactions = service().getBean(TransactionTemplate.class);
    var erasures = service().getBean(ErasedUserRepository.class);
    var now = Instant.now();

    var erasure =
        transactions.execute(_ -> {
          assertThat(erasures.isErased("raced", now)).isFalse();
          var concurrentErasure =
              CompletableFuture.supplyAsync(
                  () -> transactions.execute(_ -> erasures.recordErasure("raced", now)),
                  Thread::startVirtualThread);
          Polling.await()
              .during(Duration.ofMillis(300))
              .failFast(concurrentErasure::isDone)
              .until(() -> !concurrentErasure.isDone());
          return concurrentErasure;
        });

    assertThat(erasure.join()).isTrue();
  }

  @Test
  void missingColumnBlocksTheConsumerWithoutParking() {
    var jdbc = service().getBean(JdbcTemplate.class);
    var event = createPushRequest("schema");
    jdbc.execute("ALTER TABLE note RENAME COLUMN written_at TO renamed");
    try {
      kafka.publish(event);
      waitUntil(() -> assertThat(getBlockedGauge()).isOne());
    } finally {
      jdbc.execute("ALTER TABLE note RENAME COLUMN renamed TO written_at");
    }

    waitUntil(() -> assertThat(handler.getAppliedUserIds()).contains("schema"));
    waitUntil(() -> assertThat(getBlockedGauge()).isZero());
    assertThat(findParkedEvents(event.id())).isEmpty();
  }

  @Test
  void identicalFailuresBlockTheConsumer() {
    var users = IntStream.range(0, 30).mapToObj(n -> "alike-" + n).toList();
    handler.getFailingUserIds().addAll(users);
    try {
      kafka.publishAll(users.stream().map(MessagingTest::createPushRequest).toList());
      waitUntil(() -> assertThat(getBlockedGauge()).isOne());
      assertThat(findParkedEvents("for alike-")).hasSizeLessThan(10);
    } finally {
      handler.getFailingUserIds().removeAll(users);
    }

    kafka.awaitConsumed();
    long appliedCount = users.stream().filter(handler.getAppliedUserIds()::contains).count();
    assertThat(appliedCount + findParkedEvents("for alike-").size()).isEqualTo(users.size());
  }

  @Test
  void bulkReplayAppliesEveryPageAndKeepsWhatStillFails() {
    var users = IntStream.range(0, 45).mapToObj(n -> "bulk-" + n).toList();
    for (var user : users) {
      var payload = TestEvents.toCloudEvent(createPushRequest(user)).getBytes(UTF_8);
      service()
          .getBean(FailedEventHandler.class)
          .handleFailure(payload, null, new IllegalStateException());
    }
    handler.getFailingUserIds().add("bulk-0");
    handler.failTransiently(1);

    var response = service().admin().post("/ops/parked-events/replay").expectStatus(202);

    assertThat(response.getLong("count")).isGreaterThanOrEqualTo(45);
    waitUntil(() -> assertThat(findParkedEvents("for bulk-")).hasSize(1));
    assertThat(handler.getAppliedUserIds())
        .containsAll(users.subList(1, 45))
        .doesNotContain("bulk-0");
  }

  private static double getBlockedGauge() {
    return service()
        .getBean(MeterRegistry.class)
        .get("doorbuster.consumer.blocked")
        .tag("handler", "pushRequestEventHandler")
        .gauge()
        .value();
  }

  private static void publishSignIn(String user, int total) {
    service()
        .getBean(OutboxEventPublisher.class)
        .publish(
            EventType.USER_SIGNED_IN, new UserSignedIn(user, LocalDate.EPOCH, 1, total, false));
  }

  private static Event<PushRequest> createPushRequest(String user) {
    var content = new MessageContent(null, "for " + user, null);
    return TestEvents.createEvent(
        EventType.PUSH_REQUESTED,
        new PushRequest(user, List.of(Channel.INBOX), null, content, null, null));
  }

  private static List<JsonNode> findParkedEvents(String text) {
    return service().admin().getAllItems("/ops/parked-events").stream()
        .filter(event -> event.get("payload").asString().contains(text))
        .toList();
  }
}
