package dev.doorbuster.stats.activity;

import static dev.doorbuster.platform.security.Role.SHOP;

import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.security.AllowedRoles;
import dev.doorbuster.stats.activity.store.ActivityDeletionService;
import io.swagger.v3.oas.annotations.Operation;
import java.time.LocalDate;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ActivityDeletionController {
  private final ActivityDeletionService service;

  ActivityDeletionController(ActivityDeletionService service) {
    this.service = service;
  }

  record ActivityDeletionResponse(String event, LocalDate day, long deleted) {}

  @Operation(summary = "Delete one day of an event from every report")
  @AllowedRoles(SHOP)
  @DeleteMapping("/v1/activity")
  ActivityDeletionResponse deleteActivity(@RequestParam String event, @RequestParam LocalDate day) {
    long deletedCount = service.deleteDay(Validation.requireId("event", event), day);
    return new ActivityDeletionResponse(event, day, deletedCount);
  }
}
