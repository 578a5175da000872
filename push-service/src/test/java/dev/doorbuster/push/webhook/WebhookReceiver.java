package dev.doorbuster.push.webhook;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.testkit.Polling.waitUntil;

import dev.doorbuster.push.provider.StubHttpServer;
import dev.doorbuster.push.provider.StubHttpServer.Request;
import dev.doorbuster.push.provider.StubHttpServer.Response;
import dev.doorbuster.testkit.TestResponse;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;

/** Registers a webhook and receives its requests, ignoring events of other users. */
final class WebhookReceiver implements AutoCloseable {
  static final Response OK = new Response(204, "");

  final TestResponse createResponse;
  final String path;
  private final String userId;
  private final StubHttpServer server;

  /** {@code responder} receives the 1-based request number, and may block. */
  WebhookReceiver(String userId, IntFunction<Response> responder, String... types) {
    this.userId = userId;
    var requestCount = new AtomicInteger();
    server =
        new StubHttpServer(request ->
            matchesUserId(request) ? responder.apply(requestCount.incrementAndGet()) : OK);
    var body = Map.of("url", server.getUrl() + "/hooks?shop=1", "types", types);
    createResponse = SERVICE.admin().post("/v1/webhooks", body).expectStatus(201);
    path = "/v1/webhooks/" + createResponse.getString("id");
  }

  private boolean matchesUserId(Request request) {
    return request.parseJson().at("/data/userId").asString("").equals(userId);
  }

  List<Request> getRequests() {
    return server.getRequests().stream().filter(this::matchesUserId).toList();
  }

  List<Request> awaitRequests(int count) {
    return waitUntil(this::getRequests, requests -> requests.size() >= count);
  }

  @Override
  public void close() {
    SERVICE.admin().delete(path);
    server.close();
  }
}
