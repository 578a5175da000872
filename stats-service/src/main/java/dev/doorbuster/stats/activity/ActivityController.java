package dev.doorbuster.stats.activity;

import static dev.doorbuster.platform.security.Role.SHOP;

import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.csv.XlsxWriter;
import dev.doorbuster.platform.imports.ImportReport;
import dev.doorbuster.platform.openapi.ErrorResponses;
import dev.doorbuster.platform.security.AllowedRoles;
import dev.doorbuster.platform.web.ImportOptions;
import dev.doorbuster.platform.web.LargeBody;
import dev.doorbuster.platform.web.Upload;
import dev.doorbuster.platform.web.UserIds;
import dev.doorbuster.stats.activity.store.ActivityEvent;
import dev.doorbuster.stats.calendar.BusinessCalendar;
import io.swagger.v3.oas.annotations.Operation;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ActivityController {

  private final ActivityService service;
  private final ActivityImportService importService;
  private final ActivityBitmapImporter bitmapImporter;
  private final BusinessCalendar calendar;

  ActivityController(
      ActivityService service,
      ActivityImportService importService,
      ActivityBitmapImporter bitmapImporter,
      BusinessCalendar calendar) {
    this.service = service;
    this.importService = importService;
    this.bitmapImporter = bitmapImporter;
    this.calendar = calendar;
  }

  record ActivityRequest(
      UserIds userIds, @Nullable String event, @Nullable LocalDate day, @Nullable Instant at) {

    ActivityRequest {
      Validation.requirePresent("userIds", userIds);
      if (day != null && at != null) {
        throw new InvalidFieldException("at", "cannot be given together with day");
      }
    }
  }

  record ActivityResponse(String event, LocalDate day, long accepted) {}

  @Operation(summary = "Record that users did an event on a day")
  @ErrorResponses("422 future_day")
  @AllowedRoles(SHOP)
  @LargeBody
  @PostMapping(path = "/v1/activity", consumes = MediaType.APPLICATION_JSON_VALUE)
  ActivityResponse recordActivity(
      @RequestBody ActivityRequest request,
      @RequestParam(name = "event", defaultValue = ActivityEvent.ACTIVE) String eventInQuery,
      @RequestParam(name = "day", required = false) @Nullable LocalDate dayInQuery,
      ImportOptions options) {
    var event =
        Validation.requireId("event", Objects.requireNonNullElse(request.event(), eventInQuery));
    var day =
        request.at() == null
            ? calendar.resolveWriteDay("day", request.day() == null ? dayInQuery : request.day())
            : calendar.resolveWriteDay("at", calendar.toDay(request.at()));
    var userIds = request.userIds().values();
    if (!options.dryRun()) {
      service.recordActivity(new ActivityEvent(event, day, userIds));
    }
    return new ActivityResponse(event, day, userIds.size());
  }

  @Operation(summary = "Record that users did an event on a day")
  @AllowedRoles(SHOP)
  @PostMapping(
      path = "/v1/activity",
      consumes = {"text/csv", XlsxWriter.MEDIA_TYPE})
  ImportReport importFile(
      @RequestParam(defaultValue = ActivityEvent.ACTIVE) String event,
      Upload upload,
      ImportOptions options) {
    return importService.importFile(upload, options, Validation.requireId("event", event));
  }

  @Operation(summary = "Merge in a Redis bitmap whose offsets are user ids")
  @ErrorResponses({"422 future_day", "422 limit", "422 count_mismatch"})
  @AllowedRoles(SHOP)
  @PostMapping(path = "/v1/activity/bitmap", consumes = MediaType.APPLICATION_OCTET_STREAM_VALUE)
  ActivityResponse importBitmap(
      @RequestParam(defaultValue = ActivityEvent.ACTIVE) String event,
      @RequestParam(required = false) @Nullable LocalDate day,
      @RequestParam(required = false) @Nullable Long expectedCount,
      @RequestParam(defaultValue = "false") boolean dryRun,
      Upload bitmap)
      throws IOException {
    var resolvedDay = calendar.resolveWriteDay("day", day);
    long count =
        bitmapImporter.importBitmap(
            Validation.requireId("event", event), resolvedDay, expectedCount, dryRun, bitmap);
    return new ActivityResponse(event, resolvedDay, count);
  }
}
