package dev.doorbuster.events.user;

import dev.doorbuster.events.common.EventData;
import dev.doorbuster.events.validation.Validation;

/** Requests the deletion of the personal data that the user provided up to the event's time. */
public record UserErased(String userId) implements EventData {

  public UserErased {
    Validation.requireId("userId", userId);
  }

  @Override
  public String key() {
    return userId;
  }
}
