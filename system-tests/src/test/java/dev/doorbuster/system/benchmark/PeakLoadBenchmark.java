package dev.doorbuster.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.push.Channel;
import dev.doorbuster.events.push.MessageContent;
import dev.doorbuster.events.push.PushRequest;
import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestEvents;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.LongStream;

/**
 * Measures the throughput of sign-ins, heartbeats and single messages, with a new user for each
 * request.
 */
final class PeakLoadBenchmark {

  private static final int KAFKA_REQUEST_COUNT = 50_000;
  private static final String MESSAGE_BODY =
      "{\"userId\":\"%d\",\"channels\":[\"inbox\"],\"content\":{\"text\":\"Hello\"}}";

  private final BenchmarkContext context;

  PeakLoadBenchmark(BenchmarkContext context) {
    this.context = context;
  }

  void run() {
    var statsUrl = context.system.stats().url();
    DoubleSupplier signedInCount =
        () ->
            context.system.stats().shop().get("/v1/active-users?event=sign_in").getLong("distinct");
    DoubleSupplier onlineCount =
        () -> context.system.stats().shop().get("/v1/presence").getLong("count");
    reportThroughput(
        "Sign-ins per second",
        "POST",
        statsUrl + "/v1/sign-ins/" + WrkRun.USER_ID_PLACEHOLDER,
        "",
        signedInCount);
    reportThroughput(
        "Heartbeats per second",
        "PUT",
        statsUrl + "/v1/presence/" + WrkRun.USER_ID_PLACEHOLDER,
        "",
        onlineCount);
    var messagesUrl = context.system.push().url() + "/v1/messages";
    reportThroughput(
        "Single inbox messages per second, over HTTP",
        "POST",
        messagesUrl,
        MESSAGE_BODY,
        this::countInboxMessages);
    context.report.addResult(
        "Single inbox messages per second, over Kafka",
        Samples.collectAfterWarmUp(2, this::measureKafkaMessageRate));
  }

  /**
   * Asserts that {@code storedCount} grew by one per response, plus at most the requests in flight
   * when wrk stopped.
   */
  private void reportThroughput(
      String label, String method, String url, String body, DoubleSupplier storedCount) {
    var apiKeyLiteral = '"' + context.system.getApiKeys().shop() + '"';
    DoubleSupplier measurement =
        () -> {
          double countBefore = storedCount.getAsDouble();
          var run =
              WrkRun.execute(
                  method,
                  url,
                  2,
                  context.reserveUserIds(WrkRun.MAX_USERS_PER_RUN),
                  "",
                  apiKeyLiteral,
                  body);
          context.awaitIdle();
          assertThat(run.errorResponseCount()).isZero();
          assertThat((long) (storedCount.getAsDouble() - countBefore))
              .isBetween(run.responseCount(), run.responseCount() + WrkRun.CONNECTION_COUNT);
          return run.requestsPerSecond();
        };
    context.report.addResult(label, Samples.collectAfterWarmUp(3, measurement));
  }

  private double measureKafkaMessageRate() {
    var content = new MessageContent(null, "Hello", null);
    long firstUserId = context.reserveUserIds(KAFKA_REQUEST_COUNT);
    var requests =
        LongStream.range(firstUserId, firstUserId + KAFKA_REQUEST_COUNT)
            .mapToObj(userId ->
                new PushRequest("" + userId, List.of(Channel.INBOX), null, content, null, null))
            .map(request -> TestEvents.createEvent(EventType.PUSH_REQUESTED, request))
            .toList();
    context.awaitIdle();
    double expectedCount = countInboxMessages() + KAFKA_REQUEST_COUNT;
    return KAFKA_REQUEST_COUNT
        / Samples.measureSeconds(() -> {
          context.kafka.publishAll(requests);
          Polling.waitUntil(this::countInboxMessages, count -> count == expectedCount);
        });
  }

  private double countInboxMessages() {
    return context.sumMetric("push", "doorbuster_deliveries_total", "channel=\"inbox\"");
  }
}
