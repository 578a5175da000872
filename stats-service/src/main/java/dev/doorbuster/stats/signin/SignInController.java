package dev.doorbuster.stats.signin;

import static dev.doorbuster.platform.security.Role.BUYER;
import static dev.doorbuster.platform.security.Role.SHOP;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.openapi.ErrorResponses;
import dev.doorbuster.platform.openapi.SuccessResponses;
import dev.doorbuster.platform.security.AllowedRoles;
import dev.doorbuster.platform.security.ApiPrincipal;
import dev.doorbuster.platform.web.Upload;
import dev.doorbuster.platform.web.fastpath.NonBlockingEndpoint;
import dev.doorbuster.stats.calendar.BusinessCalendar;
import dev.doorbuster.stats.signin.SignInWriter.SignInResult;
import io.swagger.v3.oas.annotations.Operation;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class SignInController {

  private final SignInService service;
  private final BusinessCalendar calendar;

  SignInController(SignInService service, BusinessCalendar calendar) {
    this.service = service;
    this.calendar = calendar;
  }

  record SignInRequest(@Nullable LocalDate day) {}

  record SignInResponse(LocalDate day, int streak, int total) {}

  record SignInCalendarResponse(
      List<LocalDate> days, int count, int streak, int longestStreak, int total) {}

  @Operation(summary = "Sign a user in for today, or backfill a past day")
  @ErrorResponses({"403 make_up", "422 future_day"})
  @AllowedRoles(BUYER)
  @NonBlockingEndpoint
  @SuccessResponses({200, 201})
  @PostMapping("/v1/sign-ins/{userId}")
  CompletableFuture<ResponseEntity<SignInResponse>> signInUser(
      @PathVariable String userId,
      @RequestBody(required = false) @Nullable SignInRequest request,
      @RequestParam(name = "day", required = false) @Nullable String dayInQuery,
      ApiPrincipal principal) {
    var day = request == null ? null : request.day();
    if (day == null && dayInQuery != null) {
      day = BusinessCalendar.parseDay("day", dayInQuery);
    }
    if (day != null && principal.isBuyer()) {
      throw ApiException.forbidden("make_up", "day may be given only with the shop's key");
    }
    return service.submitSignIn(userId, day).thenApply(SignInController::toResponse);
  }

  @Operation(summary = "Read a user's sign-in calendar and streaks")
  @ErrorResponses("422 limit")
  @AllowedRoles(BUYER)
  @GetMapping("/v1/sign-ins/{userId}")
  SignInCalendarResponse getCalendar(
      @PathVariable String userId,
      @RequestParam(required = false) @Nullable LocalDate from,
      @RequestParam(required = false) @Nullable LocalDate to) {
    var range = calendar.resolveRange(from, to);
    var signIns = service.getSignIns(userId);
    var days = signIns.getDaysWithin(range);
    int streak = signIns.getStreak(calendar.getToday());
    return new SignInCalendarResponse(
        days, days.size(), streak, signIns.getLongestStreak(), signIns.getTotal());
  }

  @Operation(summary = "Merge in a Redis bitmap whose offsets are days")
  @ErrorResponses("422 future_day")
  @AllowedRoles(SHOP)
  @PostMapping(
      path = "/v1/sign-ins/{userId}/bitmap",
      consumes = MediaType.APPLICATION_OCTET_STREAM_VALUE)
  SignInCalendarResponse importBitmap(
      @PathVariable String userId, @RequestParam LocalDate firstDay, Upload bitmap)
      throws IOException {
    service.importHistory(userId, firstDay, bitmap.stream());
    return getCalendar(userId, null, null);
  }

  private static ResponseEntity<SignInResponse> toResponse(SignInResult result) {
    return ResponseEntity.status(result.created() ? 201 : 200)
        .body(new SignInResponse(result.day(), result.streak(), result.total()));
  }
}
