package dev.doorbuster.system.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.system.faults.cluster.RedisDeployment.Topology;
import dev.doorbuster.system.faults.cluster.ServiceReplica;
import dev.doorbuster.system.faults.cluster.TestCluster;
import dev.doorbuster.system.faults.workload.RetryingClient;
import dev.doorbuster.system.fixture.TestProcess;
import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Adds latency to the database so that the bottleneck is the service and not the CPU that it shares
 * with the load generator.
 */
@Tag("faults")
class OverloadTest {
  private static final String REQUEST_PATH = "/v1/orders?userId=overload";
  private static final int LOAD_DURATION_SECONDS = 14;

  private record TimedResponse(TestResponse response, Duration latency) {}

  private final TestCluster cluster = TestCluster.getShared(Topology.STANDALONE);
  private final ServiceReplica service = cluster.getReplicas("order").getFirst();

  @AfterEach
  void removeDatabaseDelay() {
    cluster.getDatabaseProxy().setRequestDelay(Duration.ZERO);
  }

  @Test
  void serviceShedsExcessLoadWithBoundedHeapAtTwiceCapacity() {
    cluster.getDatabaseProxy().setRequestDelay(Duration.ofMillis(60));
    var _ = measureCapacity();
    double capacity = measureCapacity();

    var earlyHeapMegabytes = measureLiveHeapAfter(LOAD_DURATION_SECONDS / 2);
    var lateHeapMegabytes = measureLiveHeapAfter(LOAD_DURATION_SECONDS - 1);
    var results = sendAtFixedRate(2 * capacity);
    var served = results.stream().filter(result -> result.response().getStatus() == 200).toList();
    var shed = results.stream().filter(result -> result.response().getStatus() != 200).toList();
    var maxLatency =
        results.stream().map(TimedResponse::latency).max(Duration::compareTo).orElseThrow();
    System.out.printf(
        "Overload: capacity %.0f/s; %d served and %d shed, max latency %d ms; heap %d, then %d MB%n",
        capacity,
        served.size(),
        shed.size(),
        maxLatency.toMillis(),
        earlyHeapMegabytes.join(),
        lateHeapMegabytes.join());

    assertThat(shed).isNotEmpty();
    shed.forEach(result ->
        assertThat(result.response().expectStatus(503).getHeader("Retry-After")).isNotNull());
    assertThat(maxLatency).isLessThan(Duration.ofSeconds(5));
    assertThat((double) served.size() / LOAD_DURATION_SECONDS).isGreaterThan(capacity / 2);
    assertThat(lateHeapMegabytes.join()).isLessThan(earlyHeapMegabytes.join() + 20);
    Polling.waitUntil(() -> service.shop().get(REQUEST_PATH).expectStatus(200));
  }

  /**
   * Returns successful requests per second, at a concurrency that saturates the connection pool
   * without load shedding.
   */
  private double measureCapacity() {
    var startTime = Instant.now();
    int served =
        ConcurrentRunner.run(
                20,
                _ -> {
                  int count = 0;
                  while (Instant.now().isBefore(startTime.plusSeconds(2))) {
                    count += service.shop().get(REQUEST_PATH).getStatus() == 200 ? 1 : 0;
                  }
                  return count;
                })
            .stream()
            .reduce(0, Integer::sum);
    return served * 1000.0 / Duration.between(startTime, Instant.now()).toMillis();
  }

  /** Generates open-loop load: the send rate does not depend on response latency. */
  private List<TimedResponse> sendAtFixedRate(double requestsPerSecond) {
    var startTime = Instant.now();
    var pendingResults = new ArrayList<CompletableFuture<TimedResponse>>();
    for (int n = 0; n < requestsPerSecond * LOAD_DURATION_SECONDS; n++) {
      RetryingClient.sleep(
          Duration.between(
              Instant.now(), startTime.plusMillis((long) (n * 1000L / requestsPerSecond))));
      var sentAt = Instant.now();
      pendingResults.add(
          service
              .shop()
              .getAsync(REQUEST_PATH)
              .thenApply(response ->
                  new TimedResponse(response, Duration.between(sentAt, Instant.now()))));
    }
    return pendingResults.stream().map(CompletableFuture::join).toList();
  }

  /** Returns the heap megabytes that survive a full GC, measured after {@code delaySeconds}. */
  private CompletableFuture<Long> measureLiveHeapAfter(int delaySeconds) {
    var jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    var command = new ProcessBuilder(jcmd, "" + service.process().readPid(), "GC.class_histogram");
    return CompletableFuture.supplyAsync(
        () -> {
          RetryingClient.sleep(Duration.ofSeconds(delaySeconds));
          var histogram = TestProcess.start(command);
          assertThat(histogram.awaitExitCode()).isZero();
          var output = histogram.readOutput().strip();
          return Long.parseLong(output.substring(output.lastIndexOf(' ') + 1)) >> 20;
        },
        Thread::startVirtualThread);
  }
}
