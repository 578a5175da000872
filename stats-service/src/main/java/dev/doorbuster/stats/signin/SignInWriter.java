package dev.doorbuster.stats.signin;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.user.UserSignedIn;
import dev.doorbuster.platform.erasure.ErasedUserRepository;
import dev.doorbuster.platform.messaging.outbox.OutboxEventPublisher;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.platform.persistence.TransactionHooks;
import dev.doorbuster.stats.activity.store.ActivityEvent;
import dev.doorbuster.stats.activity.store.ActivityWriter;
import dev.doorbuster.stats.calendar.BusinessCalendar;
import dev.doorbuster.stats.epoch.CacheEpoch;
import dev.doorbuster.stats.epoch.CacheEpochService;
import dev.doorbuster.stats.epoch.Sequence;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Commits a sign-in, its activity and its outbox event atomically, once per user and day. */
@Component
public class SignInWriter {
  private final SignInRepository repository;
  private final SignInCache cache;
  private final ActivityWriter activityWriter;
  private final OutboxEventPublisher outbox;
  private final ErasedUserRepository erasedUsers;
  private final CacheEpochService epochs;
  private final BusinessCalendar calendar;

  SignInWriter(
      SignInRepository repository,
      SignInCache cache,
      ActivityWriter activityWriter,
      OutboxEventPublisher outbox,
      ErasedUserRepository erasedUsers,
      CacheEpochService epochs,
      BusinessCalendar calendar) {
    this.repository = repository;
    this.cache = cache;
    this.activityWriter = activityWriter;
    this.outbox = outbox;
    this.erasedUsers = erasedUsers;
    this.epochs = epochs;
    this.calendar = calendar;
  }

  record SignInCommand(String userId, LocalDate day, boolean backfill) {}

  /**
   * The outcome of a {@link SignInCommand}.
   *
   * @param streak the user's current streak, even if {@code day} is a backfilled past day
   * @param cacheAffected whether Redis may hold a bitmap with today and without {@code day}
   */
  record SignInResult(
      boolean created, LocalDate day, int streak, int total, boolean cacheAffected) {
    static SignInResult of(boolean created, LocalDate day, SignInBitmap bitmap, LocalDate today) {
      boolean cacheAffected = !day.equals(today) && bitmap.containsDay(today);
      return new SignInResult(
          created, day, bitmap.getStreak(today), bitmap.getTotal(), cacheAffected);
    }
  }

  /** Deletes the user's sign-ins up to and including {@code lastDay}. */
  @RetryableTransactional
  public void deleteDaysUpTo(CacheEpoch epoch, String userId, LocalDate lastDay) {
    var bitmap = repository.findAllByUserIdForUpdate(List.of(userId)).get(userId);
    if (bitmap != null) {
      repository.deleteByUserId(userId);
      repository.saveChanges(Map.of(userId, bitmap.copyDaysAfter(lastDay)));
      epochs.recordInvalidation(epoch, Sequence.SIGN_INS);
      TransactionHooks.afterCommit(() -> cache.deleteBitmap(userId));
    }
  }

  /**
   * Adds {@code days} to the user's bitmap, without activity or events. Returns whether Redis may
   * hold an earlier bitmap that contains today.
   */
  @RetryableTransactional
  boolean mergeDays(String userId, List<LocalDate> days) {
    erasedUsers.acquireSharedErasureLock();
    var epoch = epochs.validateLocalCaches();
    var bitmaps = repository.findAllByUserIdForUpdate(List.of(userId));
    var bitmap = bitmaps.computeIfAbsent(userId, _ -> new SignInBitmap());
    boolean cacheAffected = bitmap.containsDay(calendar.getToday());
    days.forEach(bitmap::addDay);
    repository.saveChanges(bitmaps);
    epochs.recordWrite(epoch);
    if (cacheAffected) {
      epochs.recordInvalidation(epoch, Sequence.SIGN_INS);
    }
    return cacheAffected;
  }

  @RetryableTransactional
  List<SignInResult> recordSignIns(List<SignInCommand> commands) {
    erasedUsers.acquireSharedErasureLock();
    var epoch = epochs.validateLocalCaches();
    var userIds = commands.stream().map(SignInCommand::userId).distinct().toList();
    var bitmaps = repository.findAllByUserIdForUpdate(userIds);
    var today = calendar.getToday();
    var results = new ArrayList<SignInResult>();
    var activities = new ArrayList<ActivityEvent>();
    for (var command : commands) {
      var userId = command.userId();
      var bitmap = bitmaps.computeIfAbsent(userId, _ -> new SignInBitmap());
      var day = command.day();
      var result = SignInResult.of(bitmap.addDay(day), day, bitmap, today);
      results.add(result);
      if (result.created()) {
        activities.addAll(toActivityEvents(userId, day));
        outbox.publish(
            EventType.USER_SIGNED_IN,
            new UserSignedIn(
                userId, day, bitmap.getStreak(day), result.total(), command.backfill()));
        epochs.recordWrite(epoch);
        if (result.cacheAffected()) {
          epochs.recordInvalidation(epoch, Sequence.SIGN_INS);
        }
      }
    }
    repository.saveChanges(bitmaps);
    activityWriter.recordActivity(epoch, activities);
    TransactionHooks.afterCommit(() -> cache.putBitmaps(epoch, bitmaps));
    return results;
  }

  static List<ActivityEvent> toActivityEvents(String userId, LocalDate day) {
    var user = List.of(userId);
    return List.of(
        new ActivityEvent("sign_in", day, user),
        new ActivityEvent(ActivityEvent.ACTIVE, day, user));
  }
}
