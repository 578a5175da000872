package dev.doorbuster.push;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.web.util.UriComponentsBuilder;

/** Serves the entry list of seckill-service, with a page size of 2. */
public final class FakeSeckillService {
  private static final int PAGE_SIZE = 2;

  /** The fields of an entry that push-service reads. */
  public record Entry(String userId, String state, String sku) {}

  private final Map<String, List<Entry>> entriesBySale = new ConcurrentHashMap<>();
  private final String url = FakeStatsService.startServer("/v1/sales", this::handleRequest);

  String getUrl() {
    return url;
  }

  public void defineSale(String saleId, List<Entry> entries) {
    entriesBySale.put(saleId, entries);
  }

  private void handleRequest(HttpExchange exchange) throws IOException {
    var uri = UriComponentsBuilder.fromUri(exchange.getRequestURI()).build();
    var saleId = uri.getPathSegments().get(2);
    var query = uri.getQueryParams().toSingleValueMap();
    if (!"true".equals(query.get("latest"))) {
      FakeStatsService.sendResponse(exchange, 400, Map.of("detail", "latest must be true"));
      return;
    }
    if (!entriesBySale.containsKey(saleId)) {
      FakeStatsService.sendResponse(exchange, 404, Map.of("detail", "there is no sale " + saleId));
      return;
    }
    var entries =
        entriesBySale.get(saleId).stream()
            .filter(entry -> entry.state.equals(query.getOrDefault("state", entry.state)))
            .filter(entry -> entry.sku.equals(query.getOrDefault("sku", entry.sku)))
            .toList();
    int from = Integer.parseInt(query.getOrDefault("after", "0"));
    FakeStatsService.sendResponse(
        exchange, 200, FakeStatsService.createPage(entries, from, PAGE_SIZE));
  }
}
