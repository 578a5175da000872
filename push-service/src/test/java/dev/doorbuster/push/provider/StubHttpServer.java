package dev.doorbuster.push.provider;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An HTTP server on the loopback address that records its requests. */
public final class StubHttpServer implements AutoCloseable {
  public record Request(URI uri, Headers headers, String body) {
    public String getHeader(String name) {
      return headers.getFirst(name);
    }

    public JsonNode parseJson() {
      return JsonMapper.shared().readTree(body);
    }

    public Map<String, String> parseForm() {
      return decode(body);
    }

    public Map<String, String> parseQuery() {
      return decode(uri.getRawQuery());
    }

    private static Map<String, String> decode(String pairs) {
      var fields = new TreeMap<String, String>();
      for (var pair : pairs.split("&", -1)) {
        var parts = pair.split("=", 2);
        fields.put(parts[0], URLDecoder.decode(parts[1], UTF_8));
      }
      return fields;
    }
  }

  public record Response(int status, String body, Map<String, String> headers) {
    /** Closes the connection after reading the request. */
    public static final Response DISCONNECT = new Response(0, "");

    public Response(int status, String body) {
      this(status, body, Map.of());
    }
  }

  private final List<Request> requests = new CopyOnWriteArrayList<>();
  private final HttpServer server;
  private final Function<Request, Response> handler;

  public StubHttpServer(Function<Request, Response> handler) {
    this.handler = handler;
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::handle);
    server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
    server.start();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      var body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
      var request = new Request(exchange.getRequestURI(), exchange.getRequestHeaders(), body);
      requests.add(request);
      var response = handler.apply(request);
      if (!response.equals(Response.DISCONNECT)) {
        var bytes = response.body().getBytes(UTF_8);
        response.headers().forEach(exchange.getResponseHeaders()::set);
        exchange.sendResponseHeaders(response.status(), bytes.length == 0 ? -1 : bytes.length);
        exchange.getResponseBody().write(bytes);
      }
    }
  }

  public URI getUrl() {
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
  }

  public List<Request> getRequests() {
    return List.copyOf(requests);
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
