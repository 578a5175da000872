package dev.doorbuster.push.campaign;

import static dev.doorbuster.push.campaign.CampaignState.CANCELLED;
import static dev.doorbuster.push.campaign.CampaignState.DRAFT;
import static dev.doorbuster.push.campaign.CampaignState.FINISHED;
import static dev.doorbuster.push.campaign.CampaignState.PAUSED;
import static dev.doorbuster.push.campaign.CampaignState.PREPARING;
import static dev.doorbuster.push.campaign.CampaignState.SCHEDULED;
import static dev.doorbuster.push.campaign.CampaignState.SENDING;

import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.platform.persistence.VersionedEntity;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryState;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A campaign's progress. Its content and audience are in its {@link CampaignDefinition}.
 *
 * <p>A started draft is {@code SCHEDULED} until {@code sendAt}, {@code PREPARING} while its
 * audience is resolved, and {@code SENDING} only after that, so a partial audience is never
 * messaged. It is {@code FINISHED} when no delivery is open. Cancellation or expiry halts it:
 * pending deliveries are cancelled in the background, and it ends when the in-flight sends are
 * recorded.
 *
 * <p>Claims, send results and operator requests all lock this row.
 */
@Entity
public class Campaign extends VersionedEntity {
  /** The campaign pauses after this many content rejections without an accepted send. */
  static final int MAX_CONSECUTIVE_REJECTIONS = 100;

  @Enumerated(EnumType.STRING)
  private CampaignState state;

  private @Nullable String reason;
  private Instant createdAt;
  private @Nullable Instant sendAt;
  private @Nullable Instant startedAt;
  private @Nullable Instant endedAt;

  /** Set while a broadcast is visible. {@code InboxRepository} reads the column. */
  private @Nullable Instant broadcastAt;

  private @Nullable Instant nextPermitAt;

  @Column(name = "gathered")
  private boolean audienceResolved;

  @Column(name = "gather_after")
  private @Nullable String audienceCursor;

  @Column(name = "listed")
  private int recipientCount;

  /** The number of recipients that have a delivery row. */
  @Column(name = "expanded")
  private int fannedOutCount;

  /** If set, pending deliveries are cancelled with this reason. */
  @Column(name = "halt")
  private @Nullable String haltReason;

  @Column(name = "refusal_streak")
  private int consecutiveRejections;

  @Convert(converter = DeliveryCounts.DeliveryCountsConverter.class)
  private DeliveryCounts counts;

  protected Campaign() {}

  public Campaign(@Nullable Instant sendAt, Instant now) {
    super(Uuids.generate());
    this.state = DRAFT;
    this.sendAt = sendAt;
    this.createdAt = now;
    this.counts = DeliveryCounts.allPending(0);
  }

  public void start(Instant now) {
    requireState(state == DRAFT || state.isRunning(), "started");
    activate(now);
  }

  public void pause(@Nullable String reason) {
    requireState(state == PAUSED || state.isRunning(), "paused");
    state = PAUSED;
    this.reason = reason;
  }

  public void resume(Instant now) {
    requireState(state == PAUSED || state.isRunning(), "resumed");
    reason = null;
    consecutiveRejections = 0;
    activate(now);
  }

  /** Also withdraws a broadcast, which is finished as soon as it is visible. */
  public void cancel(@Nullable String reason) {
    requireState(state != FINISHED || broadcastAt != null, "cancelled");
    broadcastAt = null;
    if (state != CANCELLED) {
      state = CANCELLED;
      this.reason = reason;
      haltReason = "cancelled";
      if (!audienceResolved) {
        recipientCount = 0;
        audienceResolved = true;
      }
    }
  }

  public void expire() {
    if (haltReason == null && endedAt == null) {
      haltReason = "expired";
      reason = "expired";
    }
  }

  public void requireRetryable() {
    requireState(audienceResolved && haltReason == null, "retried");
  }

  public void reopen() {
    requireRetryable();
    state = state == FINISHED ? SENDING : state;
    endedAt = null;
    consecutiveRejections = 0;
  }

  public void activateIfDue(Instant now) {
    if (state == SCHEDULED) {
      activate(now);
    }
  }

  private void activate(Instant now) {
    if (sendAt != null && sendAt.isAfter(now)) {
      state = SCHEDULED;
    } else {
      state = audienceResolved ? SENDING : PREPARING;
      startedAt = startedAt == null ? now : startedAt;
    }
  }

  public void addRecipients(int count, @Nullable String nextCursor) {
    recipientCount += count;
    audienceCursor = nextCursor;
    reason = null;
  }

  public void setWaitReason(String waitReason) {
    if (state == PREPARING) {
      reason = waitReason;
    }
  }

  public void completeAudience() {
    audienceResolved = true;
    counts = DeliveryCounts.allPending(recipientCount);
    state = SENDING;
  }

  /** Makes the campaign visible in every inbox, without delivery rows. */
  public void markBroadcast(Instant now) {
    broadcastAt = now;
  }

  public void addFannedOut(int count) {
    fannedOutCount += count;
  }

  public void setNextPermitAt(Instant next) {
    nextPermitAt = next;
  }

  void applyDeliveryChanges(List<Delivery> changed) {
    counts = counts.withChanges(changed);
    for (var delivery : changed) {
      if (delivery.getState() == DeliveryState.ACCEPTED) {
        consecutiveRejections = 0;
      } else if (delivery.isTemplateRejected() && canSend()) {
        pause(Delivery.truncate("the provider rejected the template: " + delivery.getReason()));
      } else if (delivery.isContentRejected()
          && ++consecutiveRejections >= MAX_CONSECUTIVE_REJECTIONS
          && state == SENDING
          && counts.getCount(DeliveryState.PENDING) > 0) {
        pause("the provider rejected the content repeatedly; see the failed deliveries' reasons");
      }
    }
  }

  /** Ends the campaign if no delivery is open. Returns whether this call ended it. */
  boolean endIfComplete(Instant now) {
    boolean open =
        counts.getCount(DeliveryState.PENDING) + counts.getCount(DeliveryState.SENDING) > 0;
    if (endedAt != null || open || (state != SENDING && haltReason == null)) {
      return false;
    }
    state = state == CANCELLED ? CANCELLED : FINISHED;
    endedAt = now;
    return true;
  }

  private void requireState(boolean allowed, String verb) {
    if (!allowed) {
      var status = "expired".equals(haltReason) ? "has expired" : "is " + state.wireName();
      throw new CampaignStateException(state, "a campaign that " + status + " cannot be " + verb);
    }
  }

  public boolean canSend() {
    return state == SENDING && haltReason == null;
  }

  public boolean isDue(Instant now) {
    return state == SCHEDULED && (sendAt == null || !sendAt.isAfter(now));
  }

  public boolean needsFanOut() {
    return audienceResolved && fannedOutCount < recipientCount;
  }

  public boolean hasPendingDeliveries() {
    return audienceResolved
        && counts.getCount(DeliveryState.PENDING) > recipientCount - fannedOutCount;
  }

  public long getTotal() {
    return audienceResolved ? recipientCount : 0;
  }

  public CampaignState getState() {
    return state;
  }

  public DeliveryCounts getCounts() {
    return counts;
  }

  public boolean isAudienceResolved() {
    return audienceResolved;
  }

  public int getRecipientCount() {
    return recipientCount;
  }

  public int getFannedOutCount() {
    return fannedOutCount;
  }

  public Instant getCreatedAt() {
    return createdAt;
  }

  public @Nullable String getReason() {
    return reason;
  }

  public @Nullable String getHaltReason() {
    return haltReason;
  }

  public @Nullable String getAudienceCursor() {
    return audienceCursor;
  }

  public @Nullable Instant getStartedAt() {
    return startedAt;
  }

  public @Nullable Instant getEndedAt() {
    return endedAt;
  }

  public @Nullable Instant getNextPermitAt() {
    return nextPermitAt;
  }
}
