package dev.doorbuster.push.campaign.audience;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.security.ApiKeyProperties;
import dev.doorbuster.push.config.ServiceUrlProperties;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Resolves segments through stats-service. */
@Service
class SegmentService {

  private static final RemoteService STATS =
      new RemoteService("stats-service", "audience.segment", Set.of(400, 422));

  private final SegmentClient client;

  SegmentService(ServiceUrlProperties properties, ApiKeyProperties keys) {
    this.client = RemoteService.createClient(SegmentClient.class, properties.statsUrl(), keys);
  }

  void validateSegment(Map<String, Object> expression) {
    STATS.executeRequest(() -> client.listMembers(new SegmentClient.SegmentRequest(expression), 1));
  }

  /** Reads the pages from one response, so that the segment is evaluated once. */
  void readPages(
      Map<String, Object> expression,
      @Nullable String after,
      Predicate<CursorPage<String>> consumer) {
    try (var body =
            STATS.executeRequest(() ->
                Optional.of(
                    client.streamMembers(new SegmentClient.SegmentRequest(expression), after)));
        var pages = JsonMapper.shared().readerFor(JsonNode.class).<JsonNode>readValues(body)) {
      while (pages.hasNextValue()) {
        var page = STATS.parsePage(pages.nextValue()).map(JsonNode::asString);
        if (!consumer.test(page) || page.next() == null) {
          return;
        }
      }
    } catch (IOException | JacksonException _) {
      throw STATS.createUnavailableError();
    }
    throw ApiException.unavailable("stats-service ended its response before the last page");
  }

  long countMembers(Map<String, Object> expression) {
    return STATS
        .executeRequest(() -> client.countMembers(new SegmentClient.SegmentRequest(expression)))
        .path("count")
        .asLong();
  }
}
