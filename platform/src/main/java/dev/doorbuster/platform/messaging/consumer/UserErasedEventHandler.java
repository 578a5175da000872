package dev.doorbuster.platform.messaging.consumer;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.platform.erasure.ErasedUserRepository;
import dev.doorbuster.platform.erasure.UserDataEraser;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Records an erasure and calls every {@link UserDataEraser} of the service. */
@Component
public class UserErasedEventHandler implements EventHandler<UserErased> {

  private final ErasedUserRepository erasedUsers;
  private final List<UserDataEraser> erasers;

  UserErasedEventHandler(ErasedUserRepository erasedUsers, List<UserDataEraser> erasers) {
    this.erasedUsers = erasedUsers;
    this.erasers = erasers;
  }

  @Override
  public Set<EventType> getEventTypes() {
    return Set.of(EventType.USER_ERASED);
  }

  /** Kept small, because the transaction blocks all writers of personal data. */
  @Override
  public int getMaxBatchSize() {
    return 50;
  }

  @Override
  public void handle(List<Event<UserErased>> events) {
    for (var event : events) {
      // A redelivered erasure must not delete data that the user has provided since.
      if (erasedUsers.recordErasure(event.data().userId(), event.time())) {
        erasers.forEach(eraser -> eraser.erase(event.data().userId(), event.time()));
      }
    }
  }
}
