package dev.doorbuster.push.message;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.common.EventData;
import dev.doorbuster.platform.erasure.ErasedUserRepository;
import dev.doorbuster.push.config.PushProperties;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** Selects the events that may still cause a delivery. */
@Component
public class StaleEventFilter {
  private final ErasedUserRepository erasedUsers;
  private final Clock clock;
  private final Duration retention;

  StaleEventFilter(ErasedUserRepository erasedUsers, Clock clock, PushProperties properties) {
    this.erasedUsers = erasedUsers;
    this.clock = clock;
    this.retention = properties.retention();
  }

  /**
   * Drops events from before their user's erasure, and events older than the retention period,
   * whose deduplicating delivery row may have been purged.
   */
  public <D extends EventData> List<Event<D>> retainCurrent(List<Event<D>> events) {
    var erased = erasedUsers.loadErasedEventFilter(events);

    return events.stream()
        .filter(event -> isRetained(event.time()) && !erased.test(event))
        .toList();
  }

  /** Whether a delivery created at {@code time} is still stored. */
  public boolean isRetained(Instant time) {
    return time.isAfter(clock.instant().minus(retention));
  }

  /** Returns the event time, capped at now so that a publisher's clock skew delays no delivery. */
  public Instant getEffectiveTime(Event<?> event) {
    var now = clock.instant();
    return event.time().isAfter(now) ? now : event.time();
  }
}
