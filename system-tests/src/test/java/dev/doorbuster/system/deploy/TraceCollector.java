package dev.doorbuster.system.deploy;

import com.sun.net.httpserver.HttpServer;
import dev.doorbuster.stores.Loopback;
import io.opentelemetry.proto.collector.trace.v1.ExportTraceServiceRequest;
import io.opentelemetry.proto.trace.v1.Span;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A mock collector that receives spans over OTLP/HTTP. */
final class TraceCollector implements AutoCloseable {
  private record ReceivedSpan(String service, Span span) {}

  private final Map<Object, ReceivedSpan> spansById = new ConcurrentHashMap<>();
  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

  TraceCollector() throws IOException {
    server.createContext(
        "/v1/traces",
        exchange -> {
          for (var resourceSpans :
              ExportTraceServiceRequest.parseFrom(exchange.getRequestBody())
                  .getResourceSpansList()) {
            var service =
                resourceSpans.getResource().getAttributesList().stream()
                    .filter(attribute -> attribute.getKey().equals("service.name"))
                    .map(attribute ->
                        attribute.getValue().getStringValue().replace("doorbuster-", ""))
                    .findFirst()
                    .orElseThrow();
            resourceSpans.getScopeSpansList().stream()
                .flatMap(scope -> scope.getSpansList().stream())
                .forEach(span -> spansById.put(span.getSpanId(), new ReceivedSpan(service, span)));
          }
          exchange.sendResponseHeaders(200, -1);
          exchange.close();
        });
    server.start();
  }

  String getUrl() {
    return Loopback.buildUrl(server.getAddress().getPort()) + "/v1/traces";
  }

  /**
   * Returns every path, through parents and links, that starts in a trace whose id has the prefix
   * {@code traceIdPrefix}.
   */
  List<String> listSpanPaths(String traceIdPrefix) {
    return spansById.values().stream()
        .flatMap(received -> formatSpanPaths(received, traceIdPrefix))
        .toList();
  }

  String dumpAllSpans() {
    return spansById.values().toString();
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private Stream<String> formatSpanPaths(ReceivedSpan received, String traceIdPrefix) {
    var label = received.service + ": " + received.span.getName();
    var predecessors =
        Stream.concat(
                Stream.of(received.span.getParentSpanId()),
                received.span.getLinksList().stream().map(Span.Link::getSpanId))
            .filter(spansById::containsKey)
            .map(spansById::get)
            .toList();
    if (predecessors.isEmpty()) {
      var traceId = HexFormat.of().formatHex(received.span.getTraceId().toByteArray());
      return traceId.startsWith(traceIdPrefix) ? Stream.of(label) : Stream.empty();
    }
    return predecessors.stream()
        .flatMap(predecessor -> formatSpanPaths(predecessor, traceIdPrefix))
        .map(path -> path + " > " + label);
  }
}
