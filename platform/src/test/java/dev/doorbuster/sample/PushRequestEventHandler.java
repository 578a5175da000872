package dev.doorbuster.sample;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.push.PushRequest;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.messaging.consumer.EventHandler;
import dev.doorbuster.platform.persistence.TransactionHooks;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** A handler that a test can make fail, permanently for one user or transiently for all. */
@Component
public class PushRequestEventHandler implements EventHandler<PushRequest> {

  private final Set<String> appliedUserIds = ConcurrentHashMap.newKeySet();
  private final Set<String> failingUserIds = ConcurrentHashMap.newKeySet();
  private final AtomicInteger remainingOutages = new AtomicInteger();
  private final JdbcTemplate jdbc;

  PushRequestEventHandler(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  public Set<String> getAppliedUserIds() {
    return appliedUserIds;
  }

  public Set<String> getFailingUserIds() {
    return failingUserIds;
  }

  public void failTransiently(int attemptCount) {
    remainingOutages.set(attemptCount);
  }

  @Override
  public Set<EventType> getEventTypes() {
    return Set.of(EventType.PUSH_REQUESTED);
  }

  @Override
  public void handle(List<Event<PushRequest>> events) {
    if (remainingOutages.getAndUpdate(left -> Math.max(0, left - 1)) > 0) {
      throw ApiException.unavailable("down");
    }
    jdbc.queryForList("SELECT written_at FROM note LIMIT 1");
    var users = events.stream().map(event -> event.data().userId()).toList();
    if (users.stream().anyMatch(failingUserIds::contains)) {
      throw new IllegalStateException("cannot be applied");
    }
    TransactionHooks.afterCommit(() -> appliedUserIds.addAll(users));
  }
}
