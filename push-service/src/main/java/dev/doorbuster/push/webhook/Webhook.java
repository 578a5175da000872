package dev.doorbuster.push.webhook;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.platform.persistence.VersionedEntity;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import java.net.URI;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.function.Predicate;

/**
 * A subscription of a URL to event types. It is active until the URL returns 410 or the webhook is
 * deleted. Deletion is soft at first, so that in-flight deliveries can still be cancelled.
 */
@Entity
public class Webhook extends VersionedEntity {
  enum State {
    ACTIVE,
    DISABLED,
    DELETED
  }

  /** Event timestamps come from another host's clock. */
  private static final Duration MAX_CLOCK_SKEW = Duration.ofSeconds(10);

  private static final SecureRandom RANDOM = new SecureRandom();

  private String url;
  private String types;
  private String secret;
  private Instant createdAt;
  private Instant changedAt;

  @Enumerated(EnumType.STRING)
  private State state;

  protected Webhook() {}

  Webhook(URI url, List<String> types, Instant now) {
    super(Uuids.generate());
    var key = new byte[32];
    RANDOM.nextBytes(key);
    this.url = url.toASCIIString();
    this.types = String.join(",", types);
    this.secret = "whsec_" + Base64.getEncoder().encodeToString(key);
    this.createdAt = now;
    this.changedAt = now;
    this.state = State.ACTIVE;
  }

  void changeState(State newState, Instant now) {
    if (state != State.DELETED && state != newState) {
      state = newState;
      changedAt = now;
    }
  }

  /** Matches subscribed event types, excluding replayed events older than this webhook. */
  public Predicate<Event<?>> createEventFilter() {
    var subscribedTypes = getEventTypes();
    var earliestTime = createdAt.minus(MAX_CLOCK_SKEW);
    return event -> subscribedTypes.contains(event.type()) && event.time().isAfter(earliestTime);
  }

  public List<EventType> getEventTypes() {
    return getTypeNames().stream()
        .flatMap(name -> EventType.findByWireName(name).stream())
        .toList();
  }

  List<String> getTypeNames() {
    return List.of(types.split(",", -1));
  }

  public boolean isActive() {
    return state == State.ACTIVE;
  }

  URI getUrl() {
    return URI.create(url);
  }

  String getSecret() {
    return secret;
  }

  State getState() {
    return state;
  }

  Instant getCreatedAt() {
    return createdAt;
  }

  Instant getChangedAt() {
    return changedAt;
  }
}
