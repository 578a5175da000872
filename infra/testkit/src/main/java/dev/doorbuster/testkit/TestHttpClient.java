package dev.doorbuster.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * An immutable HTTP client with default headers; each modifier returns a copy. A {@code String},
 * {@code byte[]} or {@link BodyPublisher} body is sent unchanged, and any other is serialized as
 * JSON. The default {@link #contentType} is {@code application/json}.
 */
public final class TestHttpClient {

  private static final HttpClient HTTP =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .executor(Thread::startVirtualThread)
          .build();

  private final Supplier<String> baseUrl;
  private final Map<String, Supplier<String>> headers;
  private final Duration timeout;

  TestHttpClient(Supplier<String> baseUrl) {
    this(baseUrl, Map.of(), Duration.ofMinutes(4));
  }

  private TestHttpClient(
      Supplier<String> baseUrl, Map<String, Supplier<String>> headers, Duration timeout) {
    this.baseUrl = baseUrl;
    this.headers = headers;
    this.timeout = timeout;
  }

  public static TestHttpClient at(String baseUrl) {
    return new TestHttpClient(() -> baseUrl);
  }

  public TestHttpClient header(String name, String value) {
    return withHeader(name, () -> value);
  }

  public TestHttpClient bearer(String keyOrToken) {
    return header("Authorization", "Bearer " + keyOrToken);
  }

  public TestHttpClient contentType(String type) {
    return header("Content-Type", type);
  }

  public TestHttpClient accept(String type) {
    return header("Accept", type);
  }

  /** Sends a new {@code Idempotency-Key} with each request. */
  public TestHttpClient idempotent() {
    return withHeader("Idempotency-Key", () -> UUID.randomUUID().toString());
  }

  /** Sends {@code key} as the {@code Idempotency-Key} of every request. */
  public TestHttpClient idempotent(String key) {
    return header("Idempotency-Key", key);
  }

  public TestHttpClient timeout(Duration limit) {
    return new TestHttpClient(baseUrl, headers, limit);
  }

  private TestHttpClient withHeader(String name, Supplier<String> value) {
    var newHeaders = new HashMap<>(headers);
    newHeaders.put(name, value);
    return new TestHttpClient(baseUrl, newHeaders, timeout);
  }

  public TestResponse get(String path) {
    return send("GET", path, null);
  }

  public TestResponse post(String path) {
    return send("POST", path, null);
  }

  public TestResponse post(String path, Object body) {
    return send("POST", path, body);
  }

  public TestResponse put(String path) {
    return send("PUT", path, null);
  }

  public TestResponse put(String path, Object body) {
    return send("PUT", path, body);
  }

  public TestResponse delete(String path) {
    return send("DELETE", path, null);
  }

  public TestResponse send(String method, String path, @Nullable Object body) {
    return new TestResponse(send(buildRequest(method, path, body), BodyHandlers.ofByteArray()));
  }

  public CompletableFuture<TestResponse> getAsync(String path) {
    return sendAsync("GET", path, null);
  }

  public CompletableFuture<TestResponse> postAsync(String path, Object body) {
    return sendAsync("POST", path, body);
  }

  public CompletableFuture<TestResponse> sendAsync(
      String method, String path, @Nullable Object body) {
    return HTTP.sendAsync(buildRequest(method, path, body), BodyHandlers.ofByteArray())
        .thenApply(TestResponse::new);
  }

  /** Sends a GET and streams a response that is too large to buffer. */
  public HttpResponse<InputStream> getStream(String path) {
    return send(buildRequest("GET", path, null), BodyHandlers.ofInputStream());
  }

  /** Returns the items of all pages of {@code path}. */
  public List<JsonNode> getAllItems(String path) {
    String first = path + (path.contains("?") ? "&" : "?") + "limit=1000";
    List<JsonNode> items = new ArrayList<>();
    for (String page = first; ; ) {
      TestResponse response = get(page).expectStatus(200);
      items.addAll(response.getItems());
      if (!response.getJson().hasNonNull("next")) {
        return items;
      }
      page = first + "&after=" + encode(response.getString("next"));
    }
  }

  /** Percent-encodes {@code text} for a path segment or a query parameter. */
  public static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  private HttpRequest buildRequest(String method, String path, @Nullable Object body) {
    var request = HttpRequest.newBuilder(URI.create(baseUrl.get() + path)).timeout(timeout);
    if (body != null) {
      request.header("Content-Type", "application/json");
    }
    headers.forEach((name, value) -> request.setHeader(name, value.get()));
    BodyPublisher content =
        switch (body) {
          case null -> BodyPublishers.noBody();
          case BodyPublisher publisher -> publisher;
          case String text -> BodyPublishers.ofString(text);
          case byte[] bytes -> BodyPublishers.ofByteArray(bytes);
          default -> BodyPublishers.ofByteArray(TestJson.MAPPER.writeValueAsBytes(body));
        };
    return request.method(method, content).build();
  }

  private static <T> HttpResponse<T> send(HttpRequest request, BodyHandler<T> handler) {
    try {
      return HTTP.send(request, handler);
    } catch (IOException e) {
      throw new UncheckedIOException(request + " received no response", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
