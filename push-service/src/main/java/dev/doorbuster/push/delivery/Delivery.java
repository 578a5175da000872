package dev.doorbuster.push.delivery;

import static dev.doorbuster.push.delivery.DeliveryState.ACCEPTED;
import static dev.doorbuster.push.delivery.DeliveryState.CANCELLED;
import static dev.doorbuster.push.delivery.DeliveryState.DELIVERED;
import static dev.doorbuster.push.delivery.DeliveryState.FAILED;
import static dev.doorbuster.push.delivery.DeliveryState.PENDING;
import static dev.doorbuster.push.delivery.DeliveryState.SENDING;
import static dev.doorbuster.push.delivery.DeliveryState.SUPPRESSED;
import static dev.doorbuster.push.delivery.DeliveryState.UNKNOWN;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.lang.Contract;

/**
 * One message for one recipient. It is {@code PENDING} in a queue, {@code SENDING} under a lease,
 * and then terminal or pending again. Each claim increments {@code attempt}, and a result applies
 * only to its own attempt. An inbox message needs no claim, and is usually inserted as {@code
 * DELIVERED}.
 *
 * <p>{@link FailurePolicy} applies send results, and {@link DeliveryRepository} persists changes.
 */
public final class Delivery {
  /** The reason of a delivery that ended because its user was erased. */
  public static final String ERASED = "erased";

  static final String EXPIRED = "expired";

  final DeliveryOrigin origin;
  final DeliveryKey key;
  final UUID queueId;
  final DeliveryChannel channel;
  final @Nullable String userId;
  long id;
  DeliveryState state = PENDING;
  @Nullable String reason;
  Instant timestamp;
  @Nullable Instant dueAt;
  @Nullable Instant expiresAt;
  int attempt;
  int failures;
  int isolatedFailures;
  @Nullable Instant failedAttemptAt;
  @Nullable Instant settledAt;
  boolean mayResend = true;
  boolean resent;
  @Nullable String providerId;
  @Nullable String requestId;
  @Nullable String template;
  @Nullable String subject;
  @Nullable String body;

  DeliveryState previousState = PENDING;
  private boolean changed;
  private List<Integer> supersedingIndexes = List.of();
  boolean hasStoredBody;
  boolean contentRejected;
  boolean templateRejected;
  boolean awaitingReceipt;
  @Nullable String newProviderId;

  /**
   * Creates a pending delivery that is due at {@code timestamp}. Queues do not block each other.
   */
  public Delivery(
      DeliveryOrigin origin,
      DeliveryKey key,
      UUID queueId,
      DeliveryChannel channel,
      @Nullable String userId,
      Instant timestamp) {
    this.origin = origin;
    this.key = key;
    this.queueId = queueId;
    this.channel = channel;
    this.userId = userId;
    this.timestamp = timestamp;
    this.dueAt = timestamp;
  }

  /** Sets the data that its source needs for the send. Call it before the insert. */
  public Delivery withPayload(String payload) {
    body = payload;
    return this;
  }

  /** Sets the id of the causing event and the template name. Call it before the insert. */
  public Delivery withRequest(@Nullable String requestId, @Nullable String template) {
    this.requestId = truncate(requestId);
    this.template = template;
    return this;
  }

  /** Sets the time at which it is cancelled if still pending. Call it before the insert. */
  public Delivery withExpiresAt(@Nullable Instant expiresAt) {
    this.expiresAt = expiresAt;
    return this;
  }

  /** Sets the messages of the same source that cancel it if one is stored before its insert. */
  public Delivery withSupersedingIndexes(List<Integer> messageIndexes) {
    supersedingIndexes = messageIndexes;
    return this;
  }

  void cancelIfSuperseded(Set<DeliveryKey> storedMessageKeys) {
    if (state == PENDING
        && supersedingIndexes.stream()
            .map(index -> DeliveryKey.of(key.sourceId(), index, channel).toMessageKey())
            .anyMatch(storedMessageKeys::contains)) {
      cancel(EXPIRED);
      body = null;
    }
  }

  /** Sets the state to pending, due at {@code due}, and resets the failure count. */
  public void reset(Instant due, boolean resendIfUnknown) {
    failures = 0;
    isolatedFailures = 0;
    failedAttemptAt = null;
    resent = false;
    mayResend = resendIfUnknown;
    transitionTo(PENDING, null, due);
  }

  public void deliverToInbox(@Nullable String subject, String text, Instant at) {
    this.subject = subject;
    this.body = text;
    this.timestamp = at;
    transitionTo(DELIVERED, null, null);
  }

  public void defer(Instant until, @Nullable String reason) {
    transitionTo(PENDING, reason, until);
  }

  public void suppress(String reason) {
    transitionTo(SUPPRESSED, reason, null);
  }

  public void fail(String reason) {
    transitionTo(FAILED, reason, null);
  }

  /** Cancels a pending delivery only, since an in-flight send cannot be aborted. */
  public void cancel(String reason) {
    if (state == PENDING) {
      transitionTo(CANCELLED, reason, null);
    }
  }

  public void cancelIfExpired(Instant now) {
    if (isExpired(now)) {
      cancel(EXPIRED);
    }
  }

  private boolean isExpired(Instant now) {
    return expiresAt != null && !expiresAt.isAfter(now);
  }

  /**
   * Applies a provider's receipt, which may arrive before the send result is recorded.
   *
   * @param failure the failure reason, or null if the message was delivered
   */
  public void applyReceipt(@Nullable String failure) {
    // A failure may belong to an earlier attempt, so a success receipt overrides it.
    boolean undecided = state.isOpen() || state == UNKNOWN || state == ACCEPTED;
    if (attempt > 0 && (undecided || (state == FAILED && failure == null))) {
      transitionTo(failure == null ? DELIVERED : FAILED, failure, null);
    }
  }

  /** Moves an open delivery to a terminal state without another send. */
  void terminateForErasure() {
    if (state.isOpen()) {
      transitionTo(state == PENDING ? CANCELLED : UNKNOWN, ERASED, null);
    }
  }

  /** Starts an attempt under a lease, and returns the attempt's number. */
  public int claim(Instant leaseEnd) {
    transitionTo(SENDING, null, leaseEnd);
    return ++attempt;
  }

  /** Returns a claimed delivery that was not sent to its queue, due immediately. */
  public void releaseClaim() {
    defer(timestamp, null);
  }

  public void expireLeaseIfDue(Instant now, Instant resendAt) {
    if (state == SENDING && dueAt != null && !dueAt.isAfter(now)) {
      markOutcomeUnknown("lease_lapsed", resendAt);
    }
  }

  public boolean isDue(Instant now) {
    return state == PENDING && dueAt != null && !dueAt.isAfter(now);
  }

  public boolean isChanged() {
    return changed;
  }

  public boolean isHeldBy(int claimedAttempt) {
    return state == SENDING && attempt == claimedAttempt;
  }

  public void renewLease(Instant leaseEnd) {
    transitionTo(SENDING, null, leaseEnd);
  }

  /** Schedules one resend at {@code resendAt} if {@code mayResend}; otherwise sets UNKNOWN. */
  void markOutcomeUnknown(String reason, Instant resendAt) {
    if (mayResend) {
      mayResend = false;
      resent = true;
      transitionTo(PENDING, reason, resendAt);
    } else {
      transitionTo(UNKNOWN, reason, null);
    }
  }

  public void countIsolatedFailure() {
    isolatedFailures++;
  }

  /** Whether it has failed again after the provider accepted another message. */
  public boolean hasIsolatedFailure() {
    return isolatedFailures > 0;
  }

  public @Nullable Instant getFailedAttemptAt() {
    return failedAttemptAt;
  }

  /** A hash of the campaign, or else the user: what several failures can have in common. */
  public int getFailureSource() {
    return origin == DeliveryOrigin.CAMPAIGN ? queueId.hashCode() : Objects.hashCode(userId);
  }

  /** Requires the row lock. An erasure clears both the user id and the body. */
  public boolean isRetryable(Instant now) {
    return (state == FAILED || state == UNKNOWN)
        && !isExpired(now)
        && (origin == DeliveryOrigin.CAMPAIGN ? userId != null : hasStoredBody);
  }

  public boolean isSettledSince(Instant since) {
    return !Objects.requireNonNullElse(settledAt, timestamp).isBefore(since);
  }

  /** Whether the stored body has no further use, for a send, a retry or the inbox. */
  boolean isBodyObsolete() {
    return hasStoredBody
        && channel != DeliveryChannel.INBOX
        && !awaitingReceipt
        && !state.isOpen()
        && state != FAILED
        && state != UNKNOWN;
  }

  void transitionTo(DeliveryState next, @Nullable String newReason, @Nullable Instant due) {
    state = next;
    reason = truncate(newReason);
    dueAt = due;
    changed = true;
  }

  @Contract("!null -> !null")
  public static @Nullable String truncate(@Nullable String text) {
    return text == null || text.length() <= 255 ? text : text.substring(0, 255);
  }

  public long getId() {
    return id;
  }

  public int getAttempt() {
    return attempt;
  }

  public DeliveryOrigin getOrigin() {
    return origin;
  }

  public DeliveryKey getKey() {
    return key;
  }

  /** An order has one message per template. */
  public String getMessageId() {
    return origin == DeliveryOrigin.ORDER
        ? key.sourceId() + "." + template
        : key.sourceId().toString();
  }

  public UUID getQueueId() {
    return queueId;
  }

  /** Null after the user's erasure, and for a webhook event without a user. */
  public @Nullable String getUserId() {
    return userId;
  }

  /** For a pending message, which always has a user: erasure ends it before clearing the id. */
  public String requireUserId() {
    return Objects.requireNonNull(userId);
  }

  public DeliveryChannel getChannel() {
    return channel;
  }

  public int getBodyLength() {
    return body == null ? 0 : body.length();
  }

  public DeliveryState getState() {
    return state;
  }

  /** The state before this transaction; {@code PENDING} for a new delivery. */
  public DeliveryState getPreviousState() {
    return previousState;
  }

  public @Nullable String getReason() {
    return reason;
  }

  public @Nullable String getPayload() {
    return body;
  }

  /** Whether the provider's rejection of the content was recorded in this transaction. */
  public boolean isContentRejected() {
    return contentRejected;
  }

  /** Whether the provider's rejection of the template was recorded in this transaction. */
  public boolean isTemplateRejected() {
    return templateRejected;
  }
}
