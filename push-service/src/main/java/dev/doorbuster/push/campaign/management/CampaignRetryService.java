package dev.doorbuster.push.campaign.management;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.push.campaign.Campaign;
import dev.doorbuster.push.campaign.CampaignDefinitionRepository;
import dev.doorbuster.push.campaign.CampaignUpdateService;
import dev.doorbuster.push.campaign.dispatch.CampaignJob;
import dev.doorbuster.push.channel.DeliveryRequeueService;
import dev.doorbuster.push.delivery.DeliveryRepository;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.stereotype.Service;

/** Requeues a campaign's failed and unknown deliveries, and reopens it if it has finished. */
@Service
public class CampaignRetryService {
  private final CampaignUpdateService campaigns;
  private final CampaignDefinitionRepository definitions;
  private final DeliveryRepository deliveries;
  private final DeliveryRequeueService requeueService;
  private final CampaignJob campaignJob;
  private final Clock clock;

  CampaignRetryService(
      CampaignUpdateService campaigns,
      CampaignDefinitionRepository definitions,
      DeliveryRepository deliveries,
      DeliveryRequeueService requeueService,
      CampaignJob campaignJob,
      Clock clock) {
    this.campaigns = campaigns;
    this.definitions = definitions;
    this.deliveries = deliveries;
    this.requeueService = requeueService;
    this.campaignJob = campaignJob;
    this.clock = clock;
  }

  void retryCampaign(UUID id) {
    if (definitions.getByCampaignId(id).isExpiredAt(clock.instant())) {
      throw ApiException.conflict("expired", "a campaign that has expired cannot be retried");
    }
    campaigns.update(id, Campaign::requireRetryable);
    for (var state : DeliveryRequeueService.RETRY_ORDER) {
      for (var ids = deliveries.findIdsByState(id, state, 0);
          !ids.isEmpty();
          ids = deliveries.findIdsByState(id, state, ids.getLast())) {
        requeueDeliveries(id, ids);
      }
    }
  }

  /** Returns the number of requeued deliveries, which is 0 for a cancelled or expired campaign. */
  public int requeueDeliveries(UUID campaignId, List<Long> deliveryIds) {
    var definition = definitions.getByCampaignId(campaignId);
    var requeuedCount = new AtomicInteger();
    campaigns.update(
        campaignId,
        campaign -> {
          boolean halted =
              campaign.getHaltReason() != null || definition.isExpiredAt(clock.instant());
          requeuedCount.set(
              halted
                  ? 0
                  : requeueService.requeueDeliveries(
                      deliveryIds,
                      DeliveryRepository.LOW_PRIORITY_DUE_AT,
                      definition.resendsUnknown()));
          if (requeuedCount.get() > 0) {
            campaign.reopen();
          }
        });
    campaignJob.wakeUp();
    return requeuedCount.get();
  }
}
