package dev.doorbuster.seckill.allocation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.doorbuster.events.EventType;
import dev.doorbuster.platform.messaging.outbox.OutboxEventPublisher;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.platform.persistence.TransactionHooks;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.seckill.entry.EntryFilter;
import dev.doorbuster.seckill.entry.EntryRepository;
import dev.doorbuster.seckill.entry.EntryRow;
import dev.doorbuster.seckill.entry.EntryState;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Service;

/**
 * Publishes {@code sale.won} again for a win whose order may have been lost, as after a restore or
 * a gap in Kafka. Order-service ignores the event if the order exists.
 *
 * <p>The event has no address, which this service does not keep after a win. If the original event
 * is merely unconsumed, it precedes this one in its partition.
 */
@Service
class WinReconciliationService {
  private static final int MAX_WINS_PER_RUN = 2000;
  private static final int SCAN_RANGE_SIZE = 20_000;
  private static final EntryFilter WON = new EntryFilter(EntryState.WON, null);

  /** Where the last run reached its limit, so that the next continues from there. */
  private final Map<UUID, Long> cursorsBySale = new ConcurrentHashMap<>();

  private final EntryRepository entries;
  private final OutboxEventPublisher outbox;
  private final Counter republishedCounter;

  WinReconciliationService(
      EntryRepository entries, OutboxEventPublisher outbox, MeterRegistry meters) {
    this.entries = entries;
    this.outbox = outbox;
    this.republishedCounter = meters.counter("doorbuster.wins.republished");
  }

  /** Republishes wins whose next order event was due before {@code threshold}. */
  @RetryableTransactional
  public void republishWins(SaleSnapshot sale, Instant threshold) {
    var overdue = new ArrayList<EntryRow>();
    long cursor = requireNonNullElse(cursorsBySale.remove(sale.id()), 0L);
    for (;
        cursor < sale.lastPosition() && overdue.size() < MAX_WINS_PER_RUN;
        cursor += SCAN_RANGE_SIZE) {
      entries
          .findByPositionRange(
              sale, cursor, cursor + SCAN_RANGE_SIZE + 1, WON, SCAN_RANGE_SIZE, false)
          .stream()
          .filter(row -> isOverdue(row, threshold))
          .limit(MAX_WINS_PER_RUN - overdue.size())
          .forEach(overdue::add);
    }
    if (overdue.size() == MAX_WINS_PER_RUN) {
      cursorsBySale.put(sale.id(), overdue.getLast().position());
    }
    for (var row : overdue) {
      // With the entry's time, consumers apply any erasure since then to this event too.
      var event =
          EntryTransitions.createWinEvent(row, getPaymentWindowSeconds(row), row.enteredAt());
      outbox.publish(EventType.SALE_WON, event);
    }
    TransactionHooks.afterCommit(() -> republishedCounter.increment(overdue.size()));
  }

  /** An order is created right after the win, and is paid or expires within its payment window. */
  private static boolean isOverdue(EntryRow row, Instant threshold) {
    var wonBefore =
        row.ordered() ? threshold.minusSeconds(getPaymentWindowSeconds(row)) : threshold;
    // A UUIDv7 starts with the time at which it was generated.
    return requireNonNull(row.orderId()).compareTo(Uuids.lowerBoundAt(wonBefore)) < 0;
  }

  /** A row does not record whether it won from the waitlist, so the longer window applies. */
  private static int getPaymentWindowSeconds(EntryRow row) {
    var terms = row.key().sale().terms();
    return Math.max(terms.paymentWindowSeconds(), terms.waitlistPaymentWindowSeconds());
  }
}
