package dev.doorbuster.stats.erasure;

import dev.doorbuster.platform.erasure.UserDataEraser;
import dev.doorbuster.platform.persistence.TransactionHooks;
import dev.doorbuster.stats.activity.store.HiddenUserRepository;
import dev.doorbuster.stats.bitmap.OptionalRedisCall;
import dev.doorbuster.stats.calendar.BusinessCalendar;
import dev.doorbuster.stats.epoch.CacheEpochService;
import dev.doorbuster.stats.presence.PresenceService;
import dev.doorbuster.stats.signin.SignInWriter;
import dev.doorbuster.stats.userindex.UserIndexService;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** Deletes a user's sign-ins and presence, and hides the user from segments. Counts remain. */
@Component
class StatsDataEraser implements UserDataEraser {
  private final SignInWriter signInWriter;
  private final HiddenUserRepository hiddenUsers;
  private final PresenceService presence;
  private final UserIndexService userIndex;
  private final CacheEpochService epochs;
  private final BusinessCalendar calendar;

  StatsDataEraser(
      SignInWriter signInWriter,
      HiddenUserRepository hiddenUsers,
      PresenceService presence,
      UserIndexService userIndex,
      CacheEpochService epochs,
      BusinessCalendar calendar) {
    this.signInWriter = signInWriter;
    this.hiddenUsers = hiddenUsers;
    this.presence = presence;
    this.userIndex = userIndex;
    this.epochs = epochs;
    this.calendar = calendar;
  }

  @Override
  public void erase(String userId, Instant upTo) {
    var epoch = epochs.validateLocalCaches();
    var erasedDay = calendar.toDay(upTo);
    signInWriter.deleteDaysUpTo(epoch, userId, erasedDay);
    // An unknown user gets an index too, so that a later import of history does not list them.
    hiddenUsers.hideUser(epoch, userIndex.assignIndexes(epoch, List.of(userId))[0], erasedDay);
    // If Redis is down, the presence expires by its timeout.
    TransactionHooks.afterCommit(
        () -> OptionalRedisCall.tryRun(() -> presence.signOffUser(userId)));
  }
}
