package dev.doorbuster.stats.report;

import static dev.doorbuster.platform.security.Role.SHOP;

import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.openapi.ErrorResponses;
import dev.doorbuster.platform.security.AllowedRoles;
import dev.doorbuster.stats.activity.store.ActivityEvent;
import dev.doorbuster.stats.calendar.BusinessCalendar;
import dev.doorbuster.stats.calendar.DayRange;
import dev.doorbuster.stats.calendar.Granularity;
import io.swagger.v3.oas.annotations.Operation;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ReportController {

  private final ReportService service;
  private final BusinessCalendar calendar;

  ReportController(ReportService service, BusinessCalendar calendar) {
    this.service = service;
    this.calendar = calendar;
  }

  record RetentionResponse(List<RetentionTable.RetentionCohort> items) {}

  @Operation(summary = "Count the users who did an event, per period and in total")
  @ErrorResponses("422 limit")
  @AllowedRoles(SHOP)
  @GetMapping("/v1/active-users")
  ReportService.ActiveUsersResponse getActiveUsers(
      @RequestParam(defaultValue = ActivityEvent.ACTIVE) String event,
      @RequestParam(required = false) @Nullable LocalDate from,
      @RequestParam(required = false) @Nullable LocalDate to,
      @RequestParam(defaultValue = "day") Granularity by) {
    return service.countActiveUsers(
        Validation.requireId("event", event), calendar.resolveRange(from, to), by);
  }

  @Operation(summary = "Count how many of each period's users returned in later periods")
  @ErrorResponses("422 limit")
  @AllowedRoles(SHOP)
  @GetMapping("/v1/retention")
  RetentionResponse getRetention(
      @RequestParam(defaultValue = ActivityEvent.ACTIVE) String start,
      @RequestParam(name = "return", defaultValue = ActivityEvent.ACTIVE) String returnEvent,
      @RequestParam(required = false) @Nullable LocalDate from,
      @RequestParam(required = false) @Nullable LocalDate to,
      @RequestParam(defaultValue = "day") Granularity by,
      @RequestParam(defaultValue = "30") int periods) {
    Validation.requireRange("periods", periods, 1, DayRange.MAX_DAYS);
    var table =
        new RetentionTable(calendar.resolveRange(from, to), by, periods, calendar.getToday());
    service.fillRetentionTable(
        table, Validation.requireId("start", start), Validation.requireId("return", returnEvent));
    return new RetentionResponse(table.getRows());
  }
}
