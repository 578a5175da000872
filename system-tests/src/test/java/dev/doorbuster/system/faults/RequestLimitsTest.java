package dev.doorbuster.system.faults;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.system.faults.cluster.RedisDeployment.Topology;
import dev.doorbuster.system.faults.cluster.ServiceReplica;
import dev.doorbuster.system.faults.cluster.TestCluster;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Tests the shared request limits at and just above each boundary, on service jars with a 512 MB
 * heap.
 */
@Tag("faults")
class RequestLimitsTest {
  private static final int MB = 1 << 20;
  private static final String JSON = "application/json";

  private final TestCluster cluster = TestCluster.getShared(Topology.STANDALONE);
  private final ServiceReplica stats = cluster.getReplicas("stats").getFirst();
  private final ServiceReplica push = cluster.getReplicas("push").getFirst();

  @AfterEach
  void assertNoReplicaCrashed() {
    assertThat(cluster.listServiceProcesses()).noneMatch(replica -> replica.hasCrashed());
  }

  @Test
  void jsonBodyIsLimitedToOneMegabyte() throws IOException {
    push.shop().put("/v1/contacts/large", padToLength("{}", MB)).expectStatus(201);
    assertPayloadTooLarge(push, "PUT /v1/contacts/large", JSON, MB + 1);
  }

  @Test
  void activityBodyIsLimitedToOneMillionIdsAndEightyMegabytes() throws IOException {
    var response =
        stats
            .shop()
            .post("/v1/activity", padToLength(buildActivityBody(1_000_000), 80 * MB))
            .expectStatus(200);
    assertThat(response.getLong("accepted")).isEqualTo(1_000_000);
    stats.shop().post("/v1/activity", buildActivityBody(1_000_001)).expectStatus(413);
    assertPayloadTooLarge(stats, "POST /v1/activity", JSON, 80 * MB + 1);
  }

  @Test
  void bitmapIsLimitedToFiveHundredMegabytes() throws IOException {
    var path = "/v1/activity/bitmap?event=limits&day=2020-01-01";
    var contentType = "application/octet-stream";
    var chunk = new byte[MB];
    chunk[MB - 1] = 1;
    stats
        .shop()
        .contentType(contentType)
        .post(path, createBodyPublisher(Collections.nCopies(500, chunk)))
        .expectStatus(200);
    var activeUsers =
        stats.shop().get("/v1/active-users?event=limits&from=2020-01-01&to=2020-01-01");
    assertThat(activeUsers.getLong("distinct")).isEqualTo(500);
    assertPayloadTooLarge(stats, "POST " + path, contentType, 500 * MB + 1);
  }

  @Test
  void csvIsLimitedToFiveHundredMegabytes() throws IOException {
    int rowBytes = 8192;
    var rows =
        new ArrayList<>(
            Collections.nCopies(500 * MB / rowBytes, buildCsvRow("7,2020-01-02,", rowBytes)));
    rows.set(0, buildCsvRow("userId,day,", rowBytes));
    var importReport =
        stats
            .shop()
            .contentType("text/csv")
            .post("/v1/activity", createBodyPublisher(rows))
            .expectStatus(200);
    assertThat(importReport.getLong("accepted")).isEqualTo(rows.size() - 1);
    assertPayloadTooLarge(stats, "POST /v1/activity", "text/csv", 500 * MB + 1);
  }

  @Test
  void jsonNestingIsLimitedToThirtyTwoLevels() {
    stats.shop().post("/v1/segments/count", buildNestedExpression(32)).expectStatus(200);
    stats.shop().post("/v1/segments/count", buildNestedExpression(33)).expectStatus(400);
  }

  @Test
  void pageSizeIsLimitedTo1000AndUserIdTo64Characters() {
    push.shop().get("/v1/contacts?limit=1000").expectStatus(200);
    push.shop().get("/v1/contacts?limit=1001").expectStatus(400);
    push.shop().put("/v1/contacts/" + "u".repeat(64), Map.of()).expectStatus(201);
    push.shop().put("/v1/contacts/" + "u".repeat(65), Map.of()).expectStatus(400);
  }

  /** Sends only the first body byte, because {@code Content-Length} alone must cause the 413. */
  private static void assertPayloadTooLarge(
      ServiceReplica replica, String request, String contentType, int length) throws IOException {
    var url = URI.create(replica.url());
    var requestHead =
        String.join(
            "\r\n",
            request + " HTTP/1.1",
            "Host: " + url.getAuthority(),
            "Authorization: Bearer " + replica.keys().shop(),
            "Content-Type: " + contentType,
            "Content-Length: " + length,
            "",
            "{");
    try (var socket = new Socket(InetAddress.ofLiteral(url.getHost()), url.getPort())) {
      socket.setSoTimeout(30_000);
      socket.getOutputStream().write(requestHead.getBytes(US_ASCII));
      var responseReader =
          new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII));
      assertThat(responseReader.readLine()).startsWith("HTTP/1.1 413");
    }
  }

  private static String buildActivityBody(int userCount) {
    return IntStream.range(0, userCount)
        .mapToObj(String::valueOf)
        .collect(joining(",", "{\"event\": \"limits\", \"userIds\": [", "]}"));
  }

  private static String padToLength(String json, int byteCount) {
    return " ".repeat(byteCount - json.length()) + json;
  }

  private static String buildNestedExpression(int levels) {
    int negationCount = levels - 2;
    return "{\"expression\": "
        + "{\"not\": ".repeat(negationCount)
        + "{\"online\": true}"
        + "}".repeat(negationCount + 1);
  }

  private static byte[] buildCsvRow(String prefix, int byteCount) {
    return (prefix + "x".repeat(byteCount - prefix.length() - 1) + "\n").getBytes(US_ASCII);
  }

  private static BodyPublisher createBodyPublisher(List<byte[]> chunks) {
    long length = chunks.stream().mapToLong(chunk -> chunk.length).sum();
    return BodyPublishers.fromPublisher(BodyPublishers.ofByteArrays(chunks), length);
  }
}
