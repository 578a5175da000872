package dev.doorbuster.system.faults.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.doorbuster.stores.Loopback;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Twilio's Messages API on the loopback address, with a selectable outage. */
public final class FakeTwilioServer {
  public enum Mode {
    HEALTHY(201, "{\"sid\":\"SM1\"}"),
    DOWN(0, ""),
    ACCOUNT_REJECTED(401, "{\"code\":20003}"),
    UNAVAILABLE(503, "Service Unavailable");

    private final int status;
    private final String body;

    Mode(int status, String body) {
      this.status = status;
      this.body = body;
    }
  }

  private final List<String> acceptedNumbers = new CopyOnWriteArrayList<>();
  private final int port;
  private volatile Mode mode = Mode.DOWN;
  private HttpServer server;

  FakeTwilioServer(int port) {
    this.port = port;
  }

  Map<String, String> getSettings() {
    return Map.of(
        "doorbuster.sms-provider", "twilio",
        "doorbuster.twilio.url", Loopback.buildUrl(port),
        "doorbuster.twilio.account-sid", "AC1",
        "doorbuster.twilio.auth-token", "test-token",
        "doorbuster.twilio.from", "+15005550006");
  }

  /** The initial mode is {@link Mode#DOWN}, in which nothing listens on the port. */
  public void setMode(Mode newMode) throws IOException {
    var previousMode = mode;
    if (newMode == Mode.DOWN && previousMode != Mode.DOWN) {
      server.stop(0);
    }
    mode = newMode;
    if (newMode != Mode.DOWN && previousMode == Mode.DOWN) {
      server =
          HttpServer.create(
              new InetSocketAddress(Loopback.ADDRESS, port), 0, "/", this::handleRequest);
      server.start();
    }
  }

  public List<String> getAcceptedNumbers() {
    return List.copyOf(acceptedNumbers);
  }

  private void handleRequest(HttpExchange exchange) throws IOException {
    try (exchange) {
      var currentMode = mode;
      var form = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
      if (currentMode == Mode.HEALTHY) {
        acceptedNumbers.add(URLDecoder.decode(form.replaceFirst(".*\\bTo=([^&]*).*", "$1"), UTF_8));
      }
      var body = currentMode.body.getBytes(UTF_8);
      exchange.sendResponseHeaders(currentMode.status, body.length);
      exchange.getResponseBody().write(body);
    }
  }
}
