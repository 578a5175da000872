package dev.doorbuster.push.erasure;

import dev.doorbuster.push.campaign.CampaignRepository;
import dev.doorbuster.push.config.PushProperties;
import dev.doorbuster.push.delivery.DeliveryCleanupRepository;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Deletes ended campaigns, including broadcasts, and deliveries after the retention period. */
@Component
public class RetentionPurgeJob {
  private final CampaignRepository campaigns;
  private final DeliveryCleanupRepository deliveries;
  private final Clock clock;
  private final Duration retention;

  RetentionPurgeJob(
      CampaignRepository campaigns,
      DeliveryCleanupRepository deliveries,
      Clock clock,
      PushProperties properties) {
    this.campaigns = campaigns;
    this.deliveries = deliveries;
    this.clock = clock;
    this.retention = properties.retention();
  }

  @Scheduled(fixedDelayString = "1m")
  void purgeExpired() {
    purgeExpiredAt(clock.instant());
  }

  public void purgeExpiredAt(Instant now) {
    var cutoff = now.minus(retention);
    for (var id : campaigns.findIdsEndedBefore(cutoff)) {
      // Deliveries are deleted first, so that none can change without a campaign to count it.
      campaigns.deleteDependentRows(id);
      campaigns.deleteIfEndedBefore(id, cutoff);
    }
    deliveries.deleteOlderThan(cutoff);
  }
}
