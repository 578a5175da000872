package dev.doorbuster.push.campaign.management;

import dev.doorbuster.push.campaign.CampaignRepository;
import dev.doorbuster.push.campaign.CampaignState;
import dev.doorbuster.push.campaign.CampaignUpdateService;
import dev.doorbuster.push.campaign.audience.CampaignRecipientRepository;
import dev.doorbuster.push.config.PushProperties;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Cancels drafts that were not started within the retention period, deleting their user ids. */
@Component
class DraftExpiryJob {

  private final CampaignRepository repository;
  private final CampaignUpdateService campaigns;
  private final CampaignRecipientRepository recipients;
  private final Duration retention;
  private final Clock clock;

  DraftExpiryJob(
      CampaignRepository repository,
      CampaignUpdateService campaigns,
      CampaignRecipientRepository recipients,
      PushProperties properties,
      Clock clock) {
    this.repository = repository;
    this.campaigns = campaigns;
    this.recipients = recipients;
    this.retention = properties.retention();
    this.clock = clock;
  }

  @Scheduled(fixedDelayString = "1m")
  void cancelExpiredDrafts() {
    cancelDraftsExpiredAt(clock.instant());
  }

  void cancelDraftsExpiredAt(Instant now) {
    for (var id : repository.findDraftIdsDueBefore(now.minus(retention))) {
      campaigns.update(
          id,
          campaign -> {
            if (campaign.getState() == CampaignState.DRAFT) {
              campaign.cancel("expired");
              recipients.deleteByCampaignId(id);
            }
          });
    }
  }
}
