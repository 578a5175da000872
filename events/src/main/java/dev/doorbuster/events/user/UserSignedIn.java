package dev.doorbuster.events.user;

import dev.doorbuster.events.common.EventData;
import dev.doorbuster.events.validation.Validation;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A user signed in for a day, for the first time. The shop can reward it.
 *
 * @param streak the number of consecutive days that end on {@code day}
 * @param backfill whether {@code day} was already past; null if the producer does not report it
 */
public record UserSignedIn(
    String userId, LocalDate day, int streak, int total, @Nullable Boolean backfill)
    implements EventData {

  public UserSignedIn {
    Validation.requireId("userId", userId);
    Validation.requirePresent("day", day);
  }

  @Override
  public String key() {
    return userId;
  }
}
