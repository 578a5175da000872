package dev.doorbuster.push.dispatch;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.doorbuster.platform.persistence.TransactionHooks;
import dev.doorbuster.platform.scheduling.PollingWorker;
import dev.doorbuster.push.config.PushProperties;
import dev.doorbuster.push.delivery.DeliveryRepository;
import dev.doorbuster.push.provider.SendResult;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BinaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sends the deliveries of one {@link DeliverySource}. One thread does the database work, in
 * batches.
 *
 * <ol>
 *   <li>One transaction acquires the channel's permits, locks the due deliveries, has the source
 *       prepare them and claims them under a lease ({@link DeliveryClaimService}).
 *   <li>Each attempt is sent on a virtual thread, outside any transaction.
 *   <li>One transaction records the results ({@link DeliveryResultService}). A result stays in
 *       memory until it is committed, so a database outage repeats no send.
 * </ol>
 *
 * <p>Lock order: the channel's {@code medium_gate} row (if paused, failing or rate limited), {@code
 * delivery} rows by ascending id, {@code campaign} rows by ascending id, then the shared erasure
 * lock (inbox campaigns only). Two rare operations lock in the opposite order: an erasure takes its
 * lock first, and a campaign retry locks the campaign before its failed deliveries. If one
 * deadlocks, the database rolls a transaction back, and {@code @RetryableTransactional} repeats it.
 */
final class DeliveryWorker {
  static final Duration POLL_INTERVAL = Duration.ofMillis(100);

  private static final Logger log = LoggerFactory.getLogger(DeliveryWorker.class);
  private static final Duration CHANNEL_ERROR_BACKOFF = Duration.ofSeconds(1);

  final PollingWorker poller;

  private final DeliverySource source;
  private final DeliverySource.Limits limits;
  private final DeliveryClaimService claimService;
  private final DeliveryRepository deliveries;
  private final DeliveryResultService resultService;
  private final Clock clock;
  private final Duration lease;

  private final Semaphore sendPermits;
  private final Set<DeliveryAttempt> inFlight = ConcurrentHashMap.newKeySet();
  private final AtomicInteger unsentCount = new AtomicInteger();
  private volatile boolean draining;

  /** Set by a result that applies to the whole channel. Nothing is sent before this instant. */
  private volatile Instant backoffUntil = Instant.MIN;

  private volatile Instant acceptedAt = Instant.EPOCH;
  private int queueRotation;
  private Instant lastPollAt = Instant.EPOCH;

  DeliveryWorker(
      DeliverySource source,
      DeliveryClaimService claimService,
      DeliveryRepository deliveries,
      DeliveryResultService resultService,
      Clock clock,
      PushProperties properties) {
    this.source = source;
    this.limits = source.getLimits();
    this.claimService = claimService;
    this.deliveries = deliveries;
    this.resultService = resultService;
    this.clock = clock;
    this.lease = properties.lease();

    this.sendPermits = new Semaphore(limits.concurrency(), true);
    var name = limits.channel().wireName() + (limits.bulk() ? "-campaigns" : "-deliveries");
    this.poller = new PollingWorker(name, POLL_INTERVAL, this::poll);
  }

  /** Stops claiming, and releases the attempts whose send has not started. */
  void drain() {
    draining = true;
  }

  boolean isIdle() {
    return inFlight.isEmpty();
  }

  private boolean poll() {
    var now = clock.instant();
    if (!needsMoreAttempts()
        && Duration.between(lastPollAt, now).abs().compareTo(POLL_INTERVAL) < 0) {
      return false;
    }
    lastPollAt = now;
    recordResults();
    renewLeases();
    if (isSuspended(clock.instant())) {
      return false;
    }
    var queueIds = new ArrayList<>(source.getQueueIds());
    Collections.rotate(queueIds, queueRotation++);
    boolean progressed = false;
    for (var queueId : queueIds) {
      int availableCapacity = limits.maxInFlight() - inFlight.size();
      progressed |= availableCapacity > 0 && claimAndSend(queueId, availableCapacity);
    }
    return progressed;
  }

  /** True when connections are about to idle. Until then, results accumulate into one batch. */
  private boolean needsMoreAttempts() {
    return unsentCount.get() <= Math.min(limits.concurrency(), limits.maxInFlight() / 2);
  }

  private boolean isSuspended(Instant now) {
    return draining || now.isBefore(backoffUntil);
  }

  private boolean claimAndSend(UUID queueId, int limit) {
    var dueIds =
        deliveries.findDueIds(
            queueId, clock.instant(), Math.min(limit, DeliveryRepository.CHUNK_SIZE));
    if (dueIds.isEmpty()) {
      return false;
    }
    var claim = claimService.claimDeliveries(source, queueId, dueIds, clock, lease);
    inFlight.addAll(claim.attempts());
    unsentCount.addAndGet(claim.attempts().size());
    claim.attempts().forEach(attempt -> Thread.startVirtualThread(() -> runAttempt(attempt)));
    return claim.progressed();
  }

  private void runAttempt(DeliveryAttempt attempt) {
    sendPermits.acquireUninterruptibly();
    try {
      var now = clock.instant();
      // After a process pause or an outage the lease may have passed to another replica.
      if (!isSuspended(now) && now.isBefore(attempt.leaseEnd)) {
        attempt.result = send(attempt);
      }
    } finally {
      sendPermits.release();
      attempt.done = true;
      unsentCount.decrementAndGet();
      if (needsMoreAttempts()) {
        poller.wakeUp();
      }
    }
  }

  private SendResult send(DeliveryAttempt attempt) {
    SendResult result;
    try {
      result = attempt.action.get();
    } catch (RuntimeException e) {
      log.error("Send on channel {} threw {}", limits.channel().wireName(), e.getClass().getName());
      return new SendResult.Unknown("internal_error");
    }
    if (result instanceof SendResult.Accepted) {
      acceptedAt = clock.instant();
    } else if (result instanceof SendResult.AccountError
        || (result instanceof SendResult.Retry retry && retry.channelWide())) {
      backoffUntil = clock.instant().plus(CHANNEL_ERROR_BACKOFF);
    }
    return result;
  }

  private void recordResults() {
    var completed = inFlight.stream().filter(attempt -> attempt.done).toList();
    if (!completed.isEmpty()) {
      resultService.recordResults(
          limits.channel(), indexByDeliveryId(completed), acceptedAt, clock.instant());
      completed.forEach(inFlight::remove);
    }
  }

  private void renewLeases() {
    var now = clock.instant();
    var threshold = now.plus(lease.dividedBy(2));
    var leaseEnd = now.plus(lease);
    var expiring =
        indexByDeliveryId(
            inFlight.stream()
                .filter(each -> each.leaseEnd.isAfter(now) && each.leaseEnd.isBefore(threshold))
                .toList());
    if (expiring.isEmpty()) {
      return;
    }
    deliveries.updateEach(
        List.copyOf(expiring.keySet()),
        delivery -> {
          var attempt = requireNonNull(expiring.get(delivery.getId()));
          if (delivery.isHeldBy(attempt.number)) {
            delivery.renewLease(leaseEnd);
            TransactionHooks.afterCommit(() -> attempt.leaseEnd = leaseEnd);
          }
        });
  }

  /** Of two attempts for one delivery, only the higher number can still change it. */
  private static Map<Long, DeliveryAttempt> indexByDeliveryId(List<DeliveryAttempt> attempts) {
    var latest =
        BinaryOperator.<DeliveryAttempt>maxBy(Comparator.comparingInt(each -> each.number));
    return attempts.stream().collect(toMap(each -> each.deliveryId, each -> each, latest));
  }
}
