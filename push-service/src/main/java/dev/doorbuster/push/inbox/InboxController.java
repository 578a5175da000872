package dev.doorbuster.push.inbox;

import static dev.doorbuster.platform.security.Role.BUYER;

import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.platform.security.AllowedRoles;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/inbox/{userId}")
class InboxController {
  record MarkReadRequest(@Nullable List<String> ids, @Nullable Boolean all) {
    MarkReadRequest {
      if ((ids != null) == Boolean.TRUE.equals(all)) {
        throw new InvalidFieldException("ids", "or all: true is required, and not both");
      }
      Validation.requireList("ids", ids, 0, 1000);
    }
  }

  record UnreadCountResponse(long unread) {}

  private final InboxService inboxService;

  InboxController(InboxService inboxService) {
    this.inboxService = inboxService;
  }

  @Operation(summary = "List a user's inbox messages, newest first")
  @AllowedRoles(BUYER)
  @GetMapping
  InboxService.InboxResponse listMessages(
      @PathVariable String userId, CursorPageRequest pageRequest) {
    return inboxService.listMessages(userId, pageRequest);
  }

  @Operation(summary = "Mark inbox messages as read")
  @AllowedRoles(BUYER)
  @PostMapping("/read")
  UnreadCountResponse markRead(@PathVariable String userId, @RequestBody MarkReadRequest request) {
    return new UnreadCountResponse(
        inboxService.markRead(userId, request.ids == null ? null : Set.copyOf(request.ids)));
  }
}
