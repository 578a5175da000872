package dev.doorbuster.platform.bulkhead;

import static dev.doorbuster.sample.SampleApplication.service;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.sample.ConnectionController;
import dev.doorbuster.testkit.TestHttpClient;
import dev.doorbuster.testkit.TestResponse;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BulkheadTest {
  private static final String TOTALS = "/v1/connections/totals";

  enum Client {
    ANONYMOUS(() -> service().anonymous(), "GET", "/v1/connections/public"),
    BUYER(() -> service().buyer("holder"), "GET", "/v1/connections/users/holder"),
    LOOKUP(() -> service().shop(), "GET", "/v1/connections/users/holder"),
    QUERY(() -> service().reader(), "GET", TOTALS),
    ADMIN_QUERY(() -> service().admin(), "GET", TOTALS),
    EXPORT(() -> service().admin().accept("text/csv"), "GET", TOTALS),
    WRITE(() -> service().admin(), "POST", "/v1/connections");

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas have no state.
    private final Supplier<TestHttpClient> http;

    private final String method;
    private final String path;

    Client(Supplier<TestHttpClient> http, String method, String path) {
      this.http = http;
      this.method = method;
      this.path = path;
    }
  }

  private final ConnectionController controller = service().getBean(ConnectionController.class);
  private final ConnectionController.Latches latches = controller.resetLatches();
  private final List<CompletableFuture<?>> pending = new ArrayList<>();

  @AfterEach
  void releaseConnections() {
    latches.releaseConnections.complete(null);
    latches.resumeExport.complete(null);
    pending.forEach(CompletableFuture::join);
  }

  @ParameterizedTest
  @EnumSource
  void floodOfOneWorkloadLeavesConnectionsForTheOthers(Client flooder) {
    assertRejected(floodUntilFirstResponse(flooder, 12));

    assertOthersSucceed(flooder);
    controller.useConnection(false);
  }

  @Test
  void floodBeyondItsRequestPermitsLeavesPermitsForTheOthers() {
    // No heap size gives queries more than 400 permits.
    var rejection = floodUntilFirstResponse(Client.QUERY, 450);

    assertRejected(rejection);
    assertOthersSucceed(Client.QUERY);
  }

  @Test
  void backgroundThreadsLeaveConnectionsForRequests() {
    var jobs =
        IntStream.range(0, 12)
            .mapToObj(_ ->
                CompletableFuture.runAsync(
                        () -> controller.useConnection(true), Thread::startVirtualThread)
                    .exceptionally(_ -> null))
            .toList();
    pending.addAll(jobs);
    waitUntil(() -> assertThat(jobs).anyMatch(CompletableFuture::isDone));

    assertOthersSucceed(null);
  }

  @Test
  void startedExportOutlastsTheConnectionTimeout() {
    var export = service().admin().accept("text/csv").getAsync("/v1/connections/rows");
    latches.exportStarted.join();
    assertRejected(floodUntilFirstResponse(Client.EXPORT, 3));

    latches.resumeExport.complete(null);
    // Each rejection takes one timeout, during which the export is waiting too.
    assertRejected(floodUntilFirstResponse(Client.EXPORT, 1));
    assertRejected(floodUntilFirstResponse(Client.EXPORT, 1));
    latches.releaseConnections.complete(null);

    assertThat(export.join().expectStatus(200).getText()).endsWith("value\r\n1\r\n2\r\n");
  }

  @Test
  void threadThatHoldsConnectionsDoesNotWaitForItsOwnPermits() throws SQLException {
    var pool = service().getBean(DataSource.class);
    new WorkloadContext(Workload.EXPORT, () -> false).attach();
    try (var _ = pool.getConnection();
        var _ = pool.getConnection();
        var third = pool.getConnection()) {
      assertThat(third.isValid(5)).isTrue();
    } finally {
      WorkloadContext.detach();
    }
  }

  private TestResponse floodUntilFirstResponse(Client client, int requestCount) {
    var http = client.http.get().header("Hold", "true");
    var responses =
        IntStream.range(0, requestCount)
            .mapToObj(_ -> http.sendAsync(client.method, client.path, null))
            .toList();
    pending.addAll(responses);
    return waitUntil(
            () -> responses.stream().filter(CompletableFuture::isDone).findFirst(),
            Optional::isPresent)
        .orElseThrow()
        .join();
  }

  private static void assertRejected(TestResponse response) {
    assertThat(response.expectStatus(503, "unavailable").getHeader("Retry-After")).isEqualTo("1");
  }

  private static void assertOthersSucceed(Client flooder) {
    for (var client : Client.values()) {
      if (client != flooder) {
        client.http.get().send(client.method, client.path, null).expectStatus(200);
      }
    }
    service().shop().idempotent().post("/v1/notes", Map.of("userId", "batched")).expectStatus(200);
  }
}
