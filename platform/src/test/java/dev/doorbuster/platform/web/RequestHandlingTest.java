package dev.doorbuster.platform.web;

import static dev.doorbuster.sample.SampleApplication.service;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestHttpClient;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class RequestHandlingTest {

  private final TestHttpClient shop = service().shop();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {}                                                 | userId is required
          {"userId": "a b"}                                  | userId must not contain white space
          {"userId": 1.5}                                    | userId must be text
          {"userId": "\\ud800"}                              | userId must be valid Unicode
          {"userId": "a", "colour": 1}                       | colour is not a field
          {"userId": "a", "userId": "b"}                     | userId
          {"userId": "a", "at": "2030-01-01T00:00:00"}       | at must be an RFC 3339 instant
          {"userId": "a", "at": 1700000000}                  | at must be an RFC 3339 instant
          {"userId": "a", "state": "PAID"}                   | state must be one of awaiting_payment, paid
          {"userId": "a", "items": {}}                       | items must be an array
          {"userId": "a", "items": [{"quantity": 1.5}]}      | items[0].quantity must be a whole number
          {"userId": "a", "items": [{"quantity": "1"}]}      | items[0].quantity must be a whole number
          {"userId": "a", "items": [{"quantity": 9999999999}]} | items[0].quantity is out of range
          {"userId": "a", "items": [{"sku": "s", "quantity": 0}]} | items[0].quantity must be from 1
          {"userId": "a"                                     | not valid JSON
          null                                               | requires a JSON body
          """)
  void invalidBodyGetsTheSameErrorOnFastPathAndMvc(String body, String cause) {
    for (var padding : List.of("", " ".repeat(20_000))) {
      var response = shop.idempotent().post("/v1/notes", body + padding).expectStatus(400);
      assertThat(response.getString("detail")).contains(cause);
      assertThat(response.getHeader("Content-Type")).isEqualTo("application/problem+json");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a;b", "100%", "a\\b", "a.json", "ü😀", "a+b", "a?b#c", "...", "%2F"})
  void everyValidIdWorksAsAPathVariable(String id) {
    for (var path : List.of("/v1/users/", "/v1/direct/")) {
      for (var encoded :
          List.of(TestHttpClient.encode(id), TestHttpClient.encode(id).replace("%3B", ";"))) {
        assertThat(shop.get(path + encoded).expectStatus(200).getString("userId")).isEqualTo(id);
      }
    }
  }

  @Test
  void invalidPathOrQueryParameterIsNamedInTheError() {
    assertThat(shop.get("/v1/users/a%20b").expectStatus(400).getString("detail"))
        .startsWith("userId");
    assertThat(shop.get("/v1/direct/a%20b").expectStatus(400).getString("detail"))
        .startsWith("userId");
    assertThat(shop.get("/v1/direct/a?wait=x").expectStatus(400).getString("detail"))
        .startsWith("wait");
    assertThat(shop.get("/v1/users/a?state=x").expectStatus(400).getString("detail"))
        .startsWith("state");
    assertThat(shop.get("/v1/notes").expectStatus(400).getString("detail")).startsWith("userId");
    assertThat(shop.get("/v1/notes?userId=a&limit=1001").expectStatus(400).getString("detail"))
        .startsWith("limit");
    assertThat(shop.get("/v1/notes?userId=a&after=x").expectStatus(400).getString("detail"))
        .startsWith("after");
    shop.get("/v1/users/a%2Fb").expectStatus(400, "malformed");
    shop.get("/v1/nothing").expectStatus(404, "not_found");
    shop.delete("/v1/notes").expectStatus(405, "method_not_allowed");
    shop.idempotent().contentType("text/plain").post("/v1/notes", "x").expectStatus(415);
  }

  @Test
  void emptyParameterIsAbsent() {
    shop.get("/v1/notes?userId=a&limit=&after=&order=").expectStatus(200);
    shop.get("/v1/notes?userId=").expectStatus(400);
  }

  @Test
  void onlyListsTotalsAndReportsRejectUnknownParameters() {
    assertThat(
            shop.get("/v1/notes?user_id=a")
                .expectStatus(400, "unknown_parameter")
                .getString("detail"))
        .isEqualTo(
            "user_id is not a query parameter of this endpoint, which takes userId, limit, after, order");
    shop.get("/v1/connections/totals?limit=1").expectStatus(400, "unknown_parameter");
    shop.post("/v1/user-counts?x=", Map.of("userIds", List.of()))
        .expectStatus(400, "unknown_parameter");
    service().admin().get("/ops/parked-events?x=1").expectStatus(400, "unknown_parameter");
    for (var path :
        List.of("/v1/key", "/v1/connections/users/a", "/v1/connections/public", "/v1/direct/a")) {
      shop.get(path + "?x=1").expectStatus(200);
    }
  }

  @Test
  void nonBlockingAndMvcEndpointsShareTheLatencyMetric() {
    for (var path : List.of("/v1/users/", "/v1/direct/")) {
      shop.get(path + "timed").expectStatus(200);
      service().anonymous().get(path + "timed").expectStatus(401);
      var series =
          "http_server_requests_seconds_count{error=\"none\",exception=\"none\",method=\"GET\","
              + "outcome=\"%s\",service=\"sample\",status=\"%d\",uri=\"%s{userId}\"}";
      Polling.waitUntil(() ->
          assertThat(service().reader().get("/actuator/prometheus").getText())
              .contains(
                  series.formatted("SUCCESS", 200, path),
                  series.formatted("CLIENT_ERROR", 401, path)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"application/yaml", "application/xml", "application/cbor"})
  void nonJsonBodyIsRejected(String type) {
    var response =
        shop.idempotent().contentType(type).post("/v1/notes", "userId: a").expectStatus(415);
    assertThat(response.getString("detail")).doesNotContain("yaml", "xml");
  }

  @ParameterizedTest
  @ValueSource(strings = {"utf-8-sig", "\"no such\""})
  void anUnknownCharsetIsNamedAsTheCause(String charset) {
    var json = shop.idempotent().contentType("application/json; charset=" + charset);
    assertThat(json.post("/v1/notes", "{}").expectStatus(400).getString("detail"))
        .contains("charset");
  }

  @Test
  void writeIgnoresAcceptHeaderAndRejectsUnknownFields() {
    var admin = service().admin();
    admin.accept("text/csv").post("/v1/undeclared").expectStatus(200);
    admin.post("/v1/undeclared", Map.of()).expectStatus(200);
    admin.post("/v1/undeclared", Map.of("at", 1)).expectStatus(400, "unknown_field");
    admin.send("GET", "/v1/direct/a", Map.of("at", 1)).expectStatus(400, "unknown_field");
  }

  @Test
  void nonBlockingEndpointRunsWithoutAVirtualThread() {
    var response = shop.get("/v1/direct/ann?wait=7").expectStatus(200);
    assertThat(response.getField("virtual").asBoolean()).isFalse();
    assertThat(response.getLong("wait")).isEqualTo(7);
  }

  @Test
  void bodyLimitsAreExact() {
    var note = "{\"userId\": \"large\"}";
    var oneMegabyte = note + " ".repeat((1 << 20) - note.length());
    shop.idempotent().post("/v1/notes", oneMegabyte).expectStatus(200);
    shop.idempotent().post("/v1/notes", oneMegabyte + " ").expectStatus(413, "too_large");

    var million = Collections.nCopies(UserIds.MAX, 7);
    assertThat(shop.post("/v1/user-counts", Map.of("userIds", million)).getLong("count"))
        .isEqualTo(UserIds.MAX);
    shop.post("/v1/user-counts", Map.of("userIds", Collections.nCopies(UserIds.MAX + 1, 7)))
        .expectStatus(413);
    assertThat(
            shop.post("/v1/user-counts", Map.of("userIds", List.of(1, "..")))
                .expectStatus(400)
                .getString("detail"))
        .startsWith("userIds[1]");
  }

  @Test
  void pagesCoverAListOnceInEitherOrderAndKeepMicroseconds() {
    var times =
        List.of("2030-01-01T00:00:00.000001Z", "2030-01-02T00:00:00Z", "2030-01-03T00:00:00Z");
    times.forEach(at ->
        shop.idempotent().post("/v1/notes", Map.of("userId", "pages", "at", at)).expectStatus(200));

    var first = shop.get("/v1/notes?userId=pages&limit=2");
    var second = shop.get("/v1/notes?userId=pages&limit=2&after=" + first.getString("next"));

    assertThat(first.getItems()).map(JsonNode::asString).isEqualTo(times.subList(0, 2));
    assertThat(second.getItems()).map(JsonNode::asString).containsExactly(times.getLast());
    assertThat(second.getField("next").isNull()).isTrue();
    assertThat(shop.get("/v1/notes?userId=pages&order=newest").getItems())
        .map(JsonNode::asString)
        .isEqualTo(times.reversed());
    assertThat(shop.get("/v1/notes?userId=PAGES").getItems()).isEmpty();
  }
}
