package dev.doorbuster.push.campaign.audience;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.persistence.LeaseService;
import dev.doorbuster.push.campaign.Campaign;
import dev.doorbuster.push.campaign.CampaignDefinition;
import dev.doorbuster.push.campaign.CampaignState;
import dev.doorbuster.push.campaign.CampaignUpdateService;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Resolves an audience page by page. Any replica can continue from the stored cursor. */
@Service
public class AudienceResolver {
  private static final int MAX_REASON_LENGTH = 255;
  private static final Duration LEASE_DURATION = Duration.ofSeconds(8);

  private final CampaignUpdateService campaigns;
  private final CampaignRecipientRepository recipients;
  private final AudienceReader reader;
  private final LeaseService leases;
  private final Clock clock;

  AudienceResolver(
      CampaignUpdateService campaigns,
      CampaignRecipientRepository recipients,
      AudienceReader reader,
      LeaseService leases,
      Clock clock) {
    this.campaigns = campaigns;
    this.recipients = recipients;
    this.reader = reader;
    this.leases = leases;
    this.clock = clock;
  }

  /**
   * Stores the next page of recipients, or all remaining pages of a segment, which arrive in one
   * response. Returns false if no page could be fetched.
   */
  public boolean resolveNextPages(Campaign snapshot, CampaignDefinition definition) {
    var audience = definition.audience();
    if (audience.isRemote() && !holdsLease()) {
      return false;
    }
    var cursor = new AtomicReference<@Nullable String>(snapshot.getAudienceCursor());
    Predicate<CursorPage<String>> consumer =
        page ->
            storePage(snapshot.getId(), definition, cursor.getAndSet(page.next()), page)
                && audience.segment() != null
                && holdsLease();
    try {
      if (definition.isBroadcast()) {
        storePage(snapshot.getId(), definition, null, new CursorPage<>(List.of(), null));
      } else {
        reader.readPages(audience, snapshot.getAudienceCursor(), consumer);
      }
      return true;
    } catch (ApiException error) {
      campaigns.update(snapshot.getId(), campaign -> handleFailure(campaign, definition, error));
      return false;
    }
  }

  /** The lease keeps each replica from evaluating the same remote audience. */
  private boolean holdsLease() {
    return leases.tryAcquire("audiences", LEASE_DURATION);
  }

  /** Stores the page after {@code cursor}, and returns whether the page after it is expected. */
  private boolean storePage(
      UUID id, CampaignDefinition definition, @Nullable String cursor, CursorPage<String> page) {
    var updated =
        campaigns.update(
            id,
            campaign -> {
              if (expectsPageAfter(campaign, cursor)) {
                appendPage(campaign, definition, page);
              }
            });
    return expectsPageAfter(updated, page.next());
  }

  private static boolean expectsPageAfter(Campaign campaign, @Nullable String cursor) {
    return campaign.getState() == CampaignState.PREPARING
        && Objects.equals(campaign.getAudienceCursor(), cursor);
  }

  /** Cancels a campaign that expired while paused, before its audience was resolved. */
  public void cancelExpired(UUID id) {
    campaigns.update(
        id,
        campaign -> {
          if (!campaign.isAudienceResolved()) {
            cancelCampaign(campaign, "expired");
          }
        });
  }

  private void appendPage(
      Campaign campaign, CampaignDefinition definition, CursorPage<String> page) {
    recipients.insertAll(campaign.getId(), campaign.getRecipientCount(), page.items());
    campaign.addRecipients(page.items().size(), page.next());
    if (page.next() == null) {
      campaign.completeAudience();
      var now = clock.instant();
      if (definition.isExpiredAt(now)) {
        campaign.expire();
      } else if (definition.isBroadcast()) {
        campaign.markBroadcast(now);
      }
    }
  }

  private void handleFailure(Campaign campaign, CampaignDefinition definition, ApiException error) {
    if (campaign.getState() != CampaignState.PREPARING) {
      return;
    }
    var reason = error.detail().substring(0, Math.min(error.detail().length(), MAX_REASON_LENGTH));
    if (error.status() == 503 && !definition.isExpiredAt(clock.instant())) {
      campaign.setWaitReason(reason);
    } else {
      cancelCampaign(campaign, reason);
    }
  }

  private void cancelCampaign(Campaign campaign, String reason) {
    campaign.cancel(reason);
    recipients.deleteByCampaignId(campaign.getId());
  }
}
