package dev.doorbuster.push.campaign.audience;

import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.service.annotation.HttpExchange;
import org.springframework.web.service.annotation.PostExchange;
import tools.jackson.databind.JsonNode;

/** The segment endpoints of stats-service. */
@HttpExchange(url = "/v1/segments", contentType = MediaType.APPLICATION_JSON_VALUE)
interface SegmentClient {
  record SegmentRequest(Map<String, Object> expression) {}

  @PostExchange("/members")
  Optional<JsonNode> listMembers(@RequestBody SegmentRequest request, @RequestParam int limit);

  @PostExchange("/members/stream")
  InputStream streamMembers(
      @RequestBody SegmentRequest request, @RequestParam(required = false) @Nullable String after);

  @PostExchange("/count")
  Optional<JsonNode> countMembers(@RequestBody SegmentRequest request);
}
