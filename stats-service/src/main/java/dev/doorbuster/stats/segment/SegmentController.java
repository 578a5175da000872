package dev.doorbuster.stats.segment;

import static dev.doorbuster.platform.security.Role.SHOP;

import dev.doorbuster.platform.json.Json;
import dev.doorbuster.platform.openapi.ErrorResponses;
import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.platform.security.AllowedRoles;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.util.function.ThrowingConsumer;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
class SegmentController {

  private static final String JSON_LINES = "application/jsonl";

  private final SegmentService service;

  SegmentController(SegmentService service) {
    this.service = service;
  }

  record SegmentRequest(
      @Schema(
              implementation = Object.class,
              description =
                  "{event, from, to, on: any or every}, {online: true}, {and: [...]}, {or: [...]},"
                      + " {xor: [...]} or {not: ...}")
          JsonNode expression) {}

  record SegmentCountResponse(long count) {}

  @Operation(summary = "Count the users of a segment")
  @ErrorResponses("422 limit")
  @AllowedRoles(value = SHOP, readOnly = true)
  @PostMapping("/v1/segments/count")
  SegmentCountResponse countMembers(@RequestBody SegmentRequest request) {
    return new SegmentCountResponse(
        service.countMembers(ExpressionParser.parseExpression(request.expression())));
  }

  @Operation(summary = "List the user ids of a segment")
  @ErrorResponses("422 limit")
  @AllowedRoles(value = SHOP, readOnly = true)
  @PostMapping("/v1/segments/members")
  CursorPage<String> listMembers(
      @RequestBody SegmentRequest request, CursorPageRequest pageRequest) {
    return service.listMembers(ExpressionParser.parseExpression(request.expression()), pageRequest);
  }

  @Operation(summary = "Stream all pages of a segment's user ids, one JSON object per line")
  @ApiResponse(responseCode = "200", description = "OK", content = @Content(mediaType = JSON_LINES))
  @ErrorResponses("422 limit")
  @AllowedRoles(value = SHOP, readOnly = true)
  @PostMapping("/v1/segments/members/stream")
  void streamMembers(
      @RequestBody SegmentRequest request,
      @RequestParam @Nullable String after,
      HttpServletResponse response)
      throws IOException {
    ThrowingConsumer<CursorPage<String>> pageWriter =
        page -> {
          // Not set earlier: a response with a content type waits out an outage, without a 503.
          response.setContentType(JSON_LINES);
          var body = response.getOutputStream();
          body.write(Json.MAPPER.writeValueAsBytes(page));
          body.write('\n');
        };
    service.readAllPages(ExpressionParser.parseExpression(request.expression()), after, pageWriter);
  }
}
