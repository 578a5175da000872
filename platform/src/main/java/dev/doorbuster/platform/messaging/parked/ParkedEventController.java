package dev.doorbuster.platform.messaging.parked;

import dev.doorbuster.platform.messaging.parked.ParkedEventRepository.ParkedEvent;
import dev.doorbuster.platform.openapi.ErrorResponses;
import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.paging.CursorPageRequest;
import io.swagger.v3.oas.annotations.Operation;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/ops/parked-events")
class ParkedEventController {

  record ReplayAllResponse(long count) {}

  private final ParkedEventService service;

  ParkedEventController(ParkedEventService service) {
    this.service = service;
  }

  @Operation(summary = "List the events that could not be applied")
  @GetMapping
  CursorPage<ParkedEvent> listParkedEvents(CursorPageRequest pageRequest) {
    return service.findPage(pageRequest);
  }

  @Operation(summary = "Apply a parked event, and remove it if that works")
  @ErrorResponses("422 still_fails")
  @PostMapping("/{id}/replay")
  ParkedEvent replay(@PathVariable String id) {
    return service.replay(id);
  }

  @Operation(summary = "Apply all parked events in the background, and remove those that succeed")
  @ResponseStatus(HttpStatus.ACCEPTED)
  @PostMapping("/replay")
  ReplayAllResponse replayAll() {
    return new ReplayAllResponse(service.requestReplayOfAll());
  }

  @Operation(summary = "Discard a parked event")
  @DeleteMapping("/{id}")
  ParkedEvent discard(@PathVariable String id) {
    return service.discard(id);
  }
}
