package dev.doorbuster.launcher.demo;

import java.net.http.HttpClient;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A JSON client for one service. A failed call throws {@link RestClientException}. */
final class DemoClient {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);

  private final RestClient restClient;

  DemoClient(Map<String, String> env, String urlVariable) {
    var requestFactory =
        new JdkClientHttpRequestFactory(
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build());
    requestFactory.setReadTimeout(TIMEOUT);
    restClient =
        RestClient.builder()
            .requestFactory(requestFactory)
            .baseUrl(Objects.requireNonNull(env.get(urlVariable), urlVariable))
            .defaultHeader(HttpHeaders.AUTHORIZATION, "Bearer " + env.get("ADMIN_KEY"))
            .defaultHeader(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE)
            .build();
  }

  JsonNode get(String path) {
    return execute(restClient.get().uri(path));
  }

  JsonNode post(String path) {
    return execute(restClient.post().uri(path));
  }

  JsonNode post(String path, Object body) {
    return execute(restClient.post().uri(path).body(body));
  }

  JsonNode postWithIdempotencyKey(String path, Object body) {
    return execute(
        restClient
            .post()
            .uri(path)
            .header("Idempotency-Key", UUID.randomUUID().toString())
            .body(body));
  }

  void postCsv(String path, String csv) {
    execute(
        restClient
            .post()
            .uri(path)
            .contentType(new MediaType("text", "csv", StandardCharsets.UTF_8))
            .body(csv));
  }

  void put(String path, Object body) {
    execute(restClient.put().uri(path).body(body));
  }

  private static JsonNode execute(RestClient.RequestHeadersSpec<?> request) {
    return Objects.requireNonNullElse(
        request.retrieve().body(JsonNode.class), JsonMapper.shared().missingNode());
  }
}
