package dev.doorbuster.seckill.admission;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.doorbuster.platform.security.ApiPrincipal;
import dev.doorbuster.platform.security.BuyerRateLimiter;
import dev.doorbuster.seckill.admission.EnqueueResult.Duplicate;
import dev.doorbuster.seckill.admission.EnqueueResult.Enqueued;
import dev.doorbuster.seckill.admission.EnqueueResult.StateMismatch;
import dev.doorbuster.seckill.allocation.AllocationJob;
import dev.doorbuster.seckill.entry.EntryKey;
import dev.doorbuster.seckill.entry.EntryLookupService;
import dev.doorbuster.seckill.entry.EntryResponse;
import dev.doorbuster.seckill.entry.EntryState;
import dev.doorbuster.seckill.entry.LongPollRegistry;
import dev.doorbuster.seckill.redis.QueuedEntry;
import dev.doorbuster.seckill.sale.SaleCache;
import dev.doorbuster.seckill.sale.SaleRuleException;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Rate-limits, validates and queues an entry, and waits for its allocation without blocking. */
@Service
class AdmissionService {
  /** The backoff doubles from 4 ms, so the retries take about one second in total. */
  private static final int MAX_RETRIES = 8;

  private record Submission(
      EntryRequest request, ApiPrincipal principal, int waitSeconds, int retryCount) {
    boolean isRepeatOf(EntryResponse entry) {
      return request.attempt() <= entry.attempt();
    }

    Submission toRetry() {
      return new Submission(request, principal, waitSeconds, retryCount + 1);
    }
  }

  private final Map<Rejection, Counter> rejectionCounters = new EnumMap<>(Rejection.class);
  private final Counter admittedCounter;
  private final Counter repeatCounter;
  private final SaleCache cache;
  private final EligibilityService eligibility;
  private final BuyerRateLimiter rateLimiter = createRateLimiter();
  private final AdmissionBatcher batcher;
  private final EntryLookupService lookup;
  private final LongPollRegistry longPolls;
  private final AllocationJob allocationJob;
  private final Clock clock;

  AdmissionService(
      SaleCache cache,
      EligibilityService eligibility,
      AdmissionBatcher batcher,
      EntryLookupService lookup,
      LongPollRegistry longPolls,
      AllocationJob allocationJob,
      MeterRegistry meters,
      Clock clock) {
    this.cache = cache;
    this.eligibility = eligibility;
    this.batcher = batcher;
    this.lookup = lookup;
    this.longPolls = longPolls;
    this.allocationJob = allocationJob;
    this.clock = clock;
    this.admittedCounter = createCounter(meters, "admitted");
    this.repeatCounter = createCounter(meters, "repeat");
    for (var rejection : Rejection.values()) {
      rejectionCounters.put(rejection, createCounter(meters, rejection.name()));
    }
  }

  CompletableFuture<AdmissionResult> admitEntry(
      String saleId, EntryRequest request, ApiPrincipal principal, int waitSeconds) {
    if (principal.isBuyer() && !rateLimiter.tryAcquire(request.requireUserId())) {
      return rejectEntry(null, Rejection.TOO_MANY);
    }
    var submission = new Submission(request, principal, waitSeconds, 0);
    return cache.getAsync(saleId).thenCompose(sale -> enqueueEntry(sale, submission));
  }

  private CompletableFuture<AdmissionResult> enqueueEntry(
      SaleSnapshot sale, Submission submission) {
    var principal = submission.principal();
    if (sale.terms().invitedOnly()
        && principal.isBuyer()
        && !sale.name().equals(principal.sale())) {
      return rejectIfNew(sale, submission, Rejection.NOT_INVITED);
    }
    AdmissionCommand command;
    try {
      command = submission.request().toCommand(sale);
    } catch (SaleRuleException violation) {
      return rejectIfNew(sale, submission, new AdmissionResult.Invalid(violation));
    }
    if (sale.archived()) {
      // Any Redis keys of an archived sale were restored from a stale Redis snapshot.
      return rejectIfNotFound(sale, submission, null, Rejection.CLOSED);
    }
    if (!EligibilityService.isCheckRequired(command)) {
      return submitCommand(command, submission);
    }
    return eligibility
        .findRejection(command)
        .thenCompose(rejection -> {
          if (rejection.isEmpty()) {
            return submitCommand(command, submission);
          }
          return rejection.get() == Rejection.EXCLUDED
              ? rejectEntry(sale, Rejection.EXCLUDED)
              : rejectIfNew(sale, submission, rejection.get());
        });
  }

  private CompletableFuture<AdmissionResult> submitCommand(
      AdmissionCommand command, Submission submission) {
    return batcher
        .submit(command)
        .thenCompose(result -> handleResult(command.sale(), submission, result));
  }

  private CompletableFuture<AdmissionResult> handleResult(
      SaleSnapshot sale, Submission submission, EnqueueResult result) {
    return switch (result) {
      // The database decides, once the conflicting entry is persisted.
      case Rejection rejection when rejection == Rejection.DUPLICATE_IDENTITY ->
          retryEnqueue(sale, submission, rejection);
      case Rejection rejection -> rejectEntry(sale, rejection);
      case Enqueued(var queued) -> awaitNewEntry(sale, submission, queued);
      case Duplicate(var queued) ->
          rejectIfNotFound(sale, submission, queued, Rejection.REBUILDING);
      // An ended sale has no Redis keys, so only the database can detect a duplicate.
      case StateMismatch() when sale.hasEnded(clock.instant()) ->
          rejectIfNotFound(sale, submission, null, Rejection.CLOSED);
      case StateMismatch() -> retryEnqueue(sale, submission, Rejection.REBUILDING);
    };
  }

  /** Either Redis or the cached snapshot is stale, so both are refreshed before the retry. */
  private CompletableFuture<AdmissionResult> retryEnqueue(
      SaleSnapshot stale, Submission submission, Rejection finalRejection) {
    if (submission.retryCount() == MAX_RETRIES) {
      return rejectIfNotFound(stale, submission, null, finalRejection);
    }
    allocationJob.scheduleSale(stale.name());
    var backoff = CompletableFuture.delayedExecutor(4L << submission.retryCount(), MILLISECONDS);
    return cache
        .reloadAsync(stale.name())
        .thenComposeAsync(sale -> enqueueEntry(sale, submission.toRetry()), backoff);
  }

  private CompletableFuture<AdmissionResult> awaitNewEntry(
      SaleSnapshot sale, Submission submission, QueuedEntry queued) {
    incrementCounter(sale, admittedCounter);
    return awaitPersisted(sale, submission, EntryResponse.fromQueued(sale, queued))
        .thenApply(entry -> {
          if (!isPersisted(entry)) {
            return new AdmissionResult.Queued(entry);
          }
          // After a rollback, Redis can queue a user twice. The database keeps the first entry.
          return entry.enteredAt().equals(queued.getEnteredAt())
              ? new AdmissionResult.Created(entry)
              : new AdmissionResult.Existing(entry);
        });
  }

  /** The terms apply only to new entries: a user who has an entry always gets it back. */
  private CompletableFuture<AdmissionResult> rejectIfNew(
      SaleSnapshot sale, Submission submission, AdmissionResult rejection) {
    return lookup
        .findPersistedOrQueued(new EntryKey(sale, submission.request().requireUserId()))
        .thenCompose(
            entry -> awaitExistingOrReject(sale, submission, entry.orElse(null), rejection));
  }

  /** Prefers the persisted entry to {@code queued}, and rejects only if neither exists. */
  private CompletableFuture<AdmissionResult> rejectIfNotFound(
      SaleSnapshot sale, Submission submission, @Nullable QueuedEntry queued, Rejection rejection) {
    var fallback = queued == null ? null : EntryResponse.fromQueued(sale, queued);
    return lookup
        .findPersisted(new EntryKey(sale, submission.request().requireUserId()))
        .thenApply(row -> row.filter(submission::isRepeatOf).orElse(fallback))
        .thenCompose(entry -> awaitExistingOrReject(sale, submission, entry, rejection));
  }

  private CompletableFuture<AdmissionResult> awaitExistingOrReject(
      SaleSnapshot sale,
      Submission submission,
      @Nullable EntryResponse entry,
      AdmissionResult rejection) {
    if (entry == null || !submission.isRepeatOf(entry)) {
      return rejectEntry(sale, rejection);
    }
    incrementCounter(sale, repeatCounter);
    return awaitPersisted(sale, submission, entry).thenApply(AdmissionResult.Existing::new);
  }

  private CompletableFuture<EntryResponse> awaitPersisted(
      SaleSnapshot sale, Submission submission, EntryResponse entry) {
    var key = new EntryKey(sale, entry.userId());
    return longPolls.awaitEntry(
        key, entry, submission.waitSeconds(), AdmissionService::isPersisted);
  }

  private static boolean isPersisted(EntryResponse entry) {
    return entry.state() != EntryState.QUEUED;
  }

  private CompletableFuture<AdmissionResult> rejectEntry(
      @Nullable SaleSnapshot sale, AdmissionResult result) {
    if (result instanceof Rejection rejection) {
      incrementCounter(sale, requireNonNull(rejectionCounters.get(rejection)));
    }
    return completedFuture(result);
  }

  private static void incrementCounter(@Nullable SaleSnapshot sale, Counter counter) {
    if (sale == null || !sale.warmUp()) {
      counter.increment();
    }
  }

  private static Counter createCounter(MeterRegistry meters, String outcome) {
    return meters.counter("doorbuster.entries", "outcome", outcome.toLowerCase(Locale.ROOT));
  }

  /** Stricter than the limit that the platform applies to every endpoint. */
  static BuyerRateLimiter createRateLimiter() {
    return new BuyerRateLimiter(20, 5);
  }
}
