package dev.doorbuster.stats.presence;

import static dev.doorbuster.platform.security.Role.BUYER;
import static dev.doorbuster.platform.security.Role.SHOP;

import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.security.AllowedRoles;
import dev.doorbuster.platform.web.LargeBody;
import dev.doorbuster.platform.web.UserIds;
import dev.doorbuster.platform.web.fastpath.NonBlockingEndpoint;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class PresenceController {

  private final PresenceService service;

  PresenceController(PresenceService service) {
    this.service = service;
  }

  record PresenceResponse(boolean online) {}

  record BulkPresenceRequest(UserIds userIds, @Nullable Boolean online) {
    BulkPresenceRequest {
      Validation.requirePresent("userIds", userIds);
    }
  }

  record PresenceRequest(@Nullable Boolean online) {}

  record BulkPresenceResponse(int accepted) {}

  record PresenceQueryRequest(UserIds userIds) {
    PresenceQueryRequest {
      Validation.requirePresent("userIds", userIds);
    }
  }

  record OnlineUsersResponse(List<String> online) {}

  record OnlineCountResponse(long count) {}

  @Operation(summary = "Send a user's heartbeat, or a sign-off")
  @AllowedRoles(BUYER)
  @NonBlockingEndpoint
  @PutMapping("/v1/presence/{userId}")
  CompletableFuture<ResponseEntity<PresenceResponse>> updatePresence(
      @PathVariable String userId,
      @RequestBody(required = false) @Nullable PresenceRequest request) {
    boolean offline = request != null && Boolean.FALSE.equals(request.online());
    return service.submitUpdate(userId, !offline).thenApply(PresenceController::toResponse);
  }

  @Operation(summary = "Sign a user off")
  @AllowedRoles(BUYER)
  @NonBlockingEndpoint
  @DeleteMapping("/v1/presence/{userId}")
  CompletableFuture<ResponseEntity<PresenceResponse>> signOffUser(@PathVariable String userId) {
    return service.submitUpdate(userId, false).thenApply(PresenceController::toResponse);
  }

  @Operation(summary = "Check whether a user is online")
  @AllowedRoles(BUYER)
  @NonBlockingEndpoint
  @GetMapping("/v1/presence/{userId}")
  CompletableFuture<ResponseEntity<PresenceResponse>> getPresence(@PathVariable String userId) {
    return service.submitLookup(userId).thenApply(PresenceController::toResponse);
  }

  @Operation(summary = "Send many users' heartbeats, or sign them off")
  @AllowedRoles(SHOP)
  @LargeBody
  @PostMapping("/v1/presence")
  BulkPresenceResponse updatePresenceInBulk(@RequestBody BulkPresenceRequest request) {
    var userIds = request.userIds().values();
    service.updateUsers(userIds, !Boolean.FALSE.equals(request.online()));
    return new BulkPresenceResponse(userIds.size());
  }

  @Operation(summary = "Find which of the given users are online")
  @AllowedRoles(value = SHOP, readOnly = true)
  @LargeBody
  @PostMapping("/v1/presence/query")
  OnlineUsersResponse queryPresence(@RequestBody PresenceQueryRequest request) {
    return new OnlineUsersResponse(service.filterOnline(request.userIds().values()));
  }

  @Operation(summary = "Count the users who are online")
  @AllowedRoles(SHOP)
  @GetMapping("/v1/presence")
  OnlineCountResponse countOnline() {
    return new OnlineCountResponse(service.countOnline());
  }

  private static ResponseEntity<PresenceResponse> toResponse(boolean online) {
    return ResponseEntity.ok(new PresenceResponse(online));
  }
}
