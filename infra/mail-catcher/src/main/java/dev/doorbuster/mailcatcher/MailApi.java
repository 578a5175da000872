package dev.doorbuster.mailcatcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.security.MessageDigest;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Serves the received mails as JSON on the loopback address, to clients with one of the keys.
 * {@code GET /v1/mails?to=&limit=&after=} lists them newest first, and {@code GET /v1/mails/ID}
 * returns one.
 */
public final class MailApi implements AutoCloseable {
  private static final String PATH = "/v1/mails";
  private static final JsonMapper JSON = JsonMapper.shared();

  private final MailCatcher catcher;
  private final List<byte[]> authorizations;
  private final HttpServer server;

  private MailApi(MailCatcher catcher, Collection<String> keys, HttpServer server) {
    this.catcher = catcher;
    this.authorizations = keys.stream().map(key -> ("Bearer " + key).getBytes(UTF_8)).toList();
    this.server = server;
  }

  /** Listens for HTTP on {@code port}, or on an ephemeral port if it is 0. */
  public static MailApi start(MailCatcher catcher, int port, Collection<String> keys)
      throws IOException {
    var server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    var api = new MailApi(catcher, keys, server);
    server.createContext("/", api::handleExchange);
    server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
    server.start();
    return api;
  }

  public int getPort() {
    return server.getAddress().getPort();
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private record JsonResponse(int status, ObjectNode body) {
    static JsonResponse createProblem(int status, String code, String detail) {
      var body = JSON.createObjectNode();
      return new JsonResponse(
          status, body.put("status", status).put("code", code).put("detail", detail));
    }
  }

  private void handleExchange(HttpExchange exchange) throws IOException {
    try (exchange) {
      var response = routeRequest(exchange);
      var body = JSON.writeValueAsBytes(response.body());
      var type = response.status() == 200 ? "application/json" : "application/problem+json";
      exchange.getResponseHeaders().set("Content-Type", type);
      exchange.sendResponseHeaders(response.status(), body.length);
      exchange.getResponseBody().write(body);
    }
  }

  private JsonResponse routeRequest(HttpExchange exchange) {
    if (!isAuthorized(exchange.getRequestHeaders().getFirst("Authorization"))) {
      return JsonResponse.createProblem(
          401, "unauthorized", "Send the admin or read key as a bearer token");
    }
    if (!exchange.getRequestMethod().equals("GET")) {
      return JsonResponse.createProblem(405, "method_not_allowed", "Only GET is supported");
    }
    var uri = exchange.getRequestURI();
    return uri.getPath().equals(PATH) ? listMails(parseQuery(uri)) : getMail(uri.getPath());
  }

  private boolean isAuthorized(@Nullable String authorization) {
    return authorization != null
        && authorizations.stream()
            .anyMatch(expected -> MessageDigest.isEqual(expected, authorization.getBytes(UTF_8)));
  }

  private JsonResponse listMails(Map<String, String> query) {
    var limitText = query.getOrDefault("limit", "100");
    if (!limitText.matches("[1-9]\\d{0,2}|1000")) {
      return JsonResponse.createProblem(400, "invalid", "limit must be from 1 to 1000");
    }
    var afterText = query.getOrDefault("after", "9".repeat(18));
    if (!afterText.matches("\\d{1,18}")) {
      return JsonResponse.createProblem(
          400, "invalid", "after must be the next cursor of a previous page");
    }
    int limit = Integer.parseInt(limitText);
    long after = Long.parseLong(afterText);
    var to = query.get("to");
    var matching = to == null ? catcher.getMails() : catcher.findMailsTo(to);
    var mails = matching.stream().filter(mail -> mail.getId() < after).toList();

    var page = JSON.createObjectNode();
    page.putArray("items").addAll(mails.stream().limit(limit).map(MailApi::toSummary).toList());
    page.put("next", mails.size() > limit ? Long.toString(mails.get(limit - 1).getId()) : null);
    return new JsonResponse(200, page.put("total", catcher.getReceivedCount()));
  }

  private JsonResponse getMail(String path) {
    for (var mail : catcher.getMails()) {
      if (path.equals(PATH + "/" + mail.getId())) {
        var detail = toSummary(mail).put("text", mail.getText()).put("html", mail.getHtml());
        return new JsonResponse(200, detail.put("raw", mail.getRaw()));
      }
    }
    return JsonResponse.createProblem(404, "not_found", "The mail does not exist or was evicted");
  }

  private static ObjectNode toSummary(Mail mail) {
    var json = JSON.createObjectNode();
    json.put("id", Long.toString(mail.getId())).put("at", mail.getReceivedAt().toString());
    json.put("from", mail.getFrom()).putPOJO("to", mail.getTo());
    return json.put("subject", mail.getSubject()).put("size", mail.getSize());
  }

  private static Map<String, String> parseQuery(URI uri) {
    var parameters = new HashMap<String, String>();
    if (uri.getRawQuery() != null) {
      for (var pair : uri.getRawQuery().split("&", -1)) {
        var parts = pair.split("=", 2);
        if (parts.length == 2 && !parts[1].isEmpty()) {
          parameters.put(parts[0], URLDecoder.decode(parts[1], UTF_8));
        }
      }
    }
    return parameters;
  }
}
