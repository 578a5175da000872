package dev.doorbuster.seckill.entry;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.seckill.config.SeckillProperties;
import dev.doorbuster.seckill.sale.ItemStock;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Requests that wait for an entry to change. Each holds no thread, timer or connection.
 *
 * <p>A commit in this process completes them immediately. A commit on another replica is found by
 * batched database polling with backoff, so there is no notification to lose.
 */
@Component
public class LongPollRegistry {

  private static final int MAX_WAIT_SECONDS = 30;
  private static final int MAX_CHECKS_IN_FLIGHT = 2000;
  private static final long MIN_CHECK_INTERVAL_NANOS = MILLISECONDS.toNanos(50);
  private static final long MAX_CHECK_INTERVAL_NANOS = SECONDS.toNanos(1);

  private static final class LongPoll {
    final CompletableFuture<EntryResponse> future = new CompletableFuture<>();
    final long startNanos = System.nanoTime();
    final long deadlineNanos;
    final Predicate<EntryResponse> condition;
    volatile long nextCheckNanos = startNanos + MIN_CHECK_INTERVAL_NANOS;
    volatile EntryResponse latest;

    LongPoll(EntryResponse latest, int timeoutSeconds, Predicate<EntryResponse> condition) {
      this.latest = latest;
      this.deadlineNanos = startNanos + SECONDS.toNanos(timeoutSeconds);
      this.condition = condition;
    }
  }

  private final Map<EntryKey, List<LongPoll>> pollsByKey = new ConcurrentHashMap<>();
  private final AtomicInteger pollCount = new AtomicInteger();
  private final AtomicInteger checksInFlight = new AtomicInteger();
  private final EntryLookupService lookup;
  private final int capacity;
  private volatile boolean stopping;

  LongPollRegistry(EntryLookupService lookup, SeckillProperties properties, MeterRegistry meters) {
    this.lookup = lookup;
    this.capacity = properties.maxWaiting();
    meters.gauge("doorbuster.entries.waiting.calls", pollCount);
  }

  public static void validateWaitSeconds(int wait) {
    if (wait < 0 || wait > MAX_WAIT_SECONDS) {
      throw ApiException.invalid("wait", "must be from 0 to " + MAX_WAIT_SECONDS);
    }
  }

  public boolean isEmpty() {
    return pollCount.get() == 0;
  }

  boolean isFull() {
    return pollCount.get() >= capacity;
  }

  /** Completes when {@code condition} holds, or with the latest entry on timeout or when full. */
  public CompletableFuture<EntryResponse> awaitEntry(
      EntryKey key, EntryResponse latest, int timeoutSeconds, Predicate<EntryResponse> condition) {
    if (timeoutSeconds == 0 || condition.test(latest) || isFull() || stopping) {
      return completedFuture(latest);
    }
    var poll = new LongPoll(latest, timeoutSeconds, condition);
    pollCount.incrementAndGet();
    pollsByKey.merge(key, List.of(poll), LongPollRegistry::concatLists);
    return poll.future;
  }

  /** Completes the polls that these new rows satisfy. {@code sale} is as it was before them. */
  public void notifyPolls(SaleSnapshot sale, List<EntryRow> rows) {
    var waitlistLengths = sale.itemStocks().stream().mapToLong(ItemStock::waitlisted).toArray();
    for (var row : rows) {
      var waitlistPosition =
          row.state() == EntryState.WAITLISTED
              ? Long.valueOf(++waitlistLengths[row.itemIndex()])
              : null;
      if (pollsByKey.containsKey(row.key())) {
        notifyPolls(row.key(), row.toResponse(waitlistPosition));
      }
    }
  }

  /** Immediately reloads entries that have changed in the database. */
  public void recheckEntries(Collection<EntryKey> keys) {
    long now = System.nanoTime();
    for (var key : keys) {
      var polls = pollsByKey.get(key);
      if (polls != null) {
        polls.forEach(poll -> poll.nextCheckNanos = now);
        checkEntry(key, polls, now);
      }
    }
  }

  /** Completes the expired polls and starts the checks that are due. Never blocks. */
  public boolean sweepPolls() {
    long now = System.nanoTime();
    pollsByKey.forEach((key, polls) -> {
      if (polls.stream().anyMatch(poll -> now - poll.deadlineNanos >= 0)) {
        completePolls(key, poll -> now - poll.deadlineNanos >= 0);
      } else if (polls.stream().anyMatch(poll -> now - poll.nextCheckNanos >= 0)) {
        checkEntry(key, polls, now);
      }
    });
    return false;
  }

  /** An open long poll would delay a graceful shutdown, and its client can poll again. */
  @EventListener(ContextClosedEvent.class)
  void completeAllPolls() {
    stopping = true;
    pollsByKey.keySet().forEach(key -> completePolls(key, _ -> true));
  }

  private void checkEntry(EntryKey key, List<LongPoll> polls, long now) {
    if (checksInFlight.get() >= MAX_CHECKS_IN_FLIGHT) {
      return;
    }
    checksInFlight.incrementAndGet();
    for (var poll : polls) {
      poll.nextCheckNanos =
          now
              + Math.clamp(
                  (now - poll.startNanos) / 4, MIN_CHECK_INTERVAL_NANOS, MAX_CHECK_INTERVAL_NANOS);
    }
    // A failed check is ignored: the next check or the deadline completes the poll.
    var _ =
        lookup
            .findPersisted(key)
            .whenComplete((_, _) -> checksInFlight.decrementAndGet())
            .thenAccept(found -> found.ifPresent(entry -> notifyPolls(key, entry)));
  }

  private void notifyPolls(EntryKey key, EntryResponse entry) {
    for (var poll : pollsByKey.getOrDefault(key, List.of())) {
      // While an attempt is queued, the database still has the previous one.
      if (entry.attempt() >= poll.latest.attempt()) {
        poll.latest = entry;
      }
    }
    completePolls(key, poll -> poll.condition.test(poll.latest));
  }

  private void completePolls(EntryKey key, Predicate<LongPoll> filter) {
    var completed = new ArrayList<LongPoll>(1);
    pollsByKey.computeIfPresent(
        key,
        (_, polls) -> {
          var remaining = new ArrayList<LongPoll>();
          polls.forEach(poll -> (filter.test(poll) ? completed : remaining).add(poll));
          return remaining.isEmpty() ? null : remaining;
        });
    pollCount.addAndGet(-completed.size());
    completed.forEach(poll -> poll.future.complete(poll.latest));
  }

  private static List<LongPoll> concatLists(List<LongPoll> earlier, List<LongPoll> later) {
    var all = new ArrayList<>(earlier);
    all.addAll(later);
    return all;
  }
}
