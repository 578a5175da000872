package dev.doorbuster.push.campaign.dispatch;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.platform.scheduling.PollingWorker;
import dev.doorbuster.push.campaign.Campaign;
import dev.doorbuster.push.campaign.CampaignDefinitionRepository;
import dev.doorbuster.push.campaign.CampaignRepository;
import dev.doorbuster.push.campaign.CampaignState;
import dev.doorbuster.push.campaign.CampaignUpdateService;
import dev.doorbuster.push.campaign.audience.AudienceResolver;
import dev.doorbuster.push.delivery.DeliveryRepository;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/**
 * Advances each active campaign by one step per iteration. Every step rechecks its condition under
 * the campaign's row lock, so all replicas can run this job concurrently.
 */
@Component
public class CampaignJob {
  private record CampaignQueue(UUID id, Channel channel) {}

  private final CampaignRepository repository;
  private final CampaignUpdateService campaigns;
  private final CampaignDefinitionRepository definitions;
  private final AudienceResolver audienceResolver;
  private final CampaignFanOutService fanOutService;
  private final DeliveryRepository deliveries;
  private final Clock clock;
  private final PollingWorker worker =
      new PollingWorker("campaigns", Duration.ofMillis(200), this::advanceCampaigns);

  /** A separate thread, so that a slow service delays only segment and sale audiences. */
  private final PollingWorker segmentWorker =
      new PollingWorker("segments", Duration.ofSeconds(1), this::resolveSegments);

  private volatile List<CampaignQueue> queues = List.of();

  CampaignJob(
      CampaignRepository repository,
      CampaignUpdateService campaigns,
      CampaignDefinitionRepository definitions,
      AudienceResolver audienceResolver,
      CampaignFanOutService fanOutService,
      DeliveryRepository deliveries,
      Clock clock) {
    this.repository = repository;
    this.campaigns = campaigns;
    this.definitions = definitions;
    this.audienceResolver = audienceResolver;
    this.fanOutService = fanOutService;
    this.deliveries = deliveries;
    this.clock = clock;
  }

  @Bean
  PollingWorker campaignWorker() {
    return worker;
  }

  @Bean
  PollingWorker segmentWorker() {
    return segmentWorker;
  }

  public void wakeUp() {
    worker.wakeUp();
    segmentWorker.wakeUp();
  }

  /** Returns the campaigns on {@code channel} that had pending deliveries in the last iteration. */
  List<UUID> getQueueIds(Channel channel) {
    return queues.stream()
        .filter(queue -> queue.channel == channel)
        .map(CampaignQueue::id)
        .toList();
  }

  /** Runs the next step for {@code snapshot}, an unlocked read. Returns whether there was one. */
  public boolean advanceCampaign(Campaign snapshot) {
    var id = snapshot.getId();
    var definition = definitions.getByCampaignId(id);
    var now = clock.instant();
    var haltReason = snapshot.getHaltReason();
    if (snapshot.isDue(now)) {
      campaigns.update(id, campaign -> campaign.activateIfDue(now));
      return true;
    }
    if (snapshot.getState() == CampaignState.PREPARING) {
      return !definition.audience().isRemote()
          && audienceResolver.resolveNextPages(snapshot, definition);
    }
    if (snapshot.getState() == CampaignState.PAUSED
        && !snapshot.isAudienceResolved()
        && definition.isExpiredAt(now)) {
      audienceResolver.cancelExpired(id);
      return true;
    }
    if (snapshot.isAudienceResolved() && haltReason == null && definition.isExpiredAt(now)) {
      campaigns.update(id, Campaign::expire);
      return true;
    }
    if (snapshot.needsFanOut()) {
      fanOutService.fanOutNextChunk(id, definition);
      return true;
    }
    return haltReason != null
        && snapshot.hasPendingDeliveries()
        && deliveries.cancelPendingBatch(id, haltReason);
  }

  private boolean advanceCampaigns() {
    var activeCampaigns = repository.findActive();
    queues =
        activeCampaigns.stream()
            .filter(campaign -> campaign.canSend() && campaign.hasPendingDeliveries())
            .map(campaign ->
                new CampaignQueue(
                    campaign.getId(), definitions.getByCampaignId(campaign.getId()).channel()))
            .toList();
    return applyToEach(activeCampaigns, this::advanceCampaign);
  }

  /** Returns whether any campaign progressed. Rethrows a failure only if none did. */
  private static boolean applyToEach(List<Campaign> activeCampaigns, Predicate<Campaign> action) {
    boolean progressed = false;
    RuntimeException lastFailure = null;
    for (var campaign : activeCampaigns) {
      try {
        progressed |= action.test(campaign);
      } catch (RuntimeException failure) {
        lastFailure = failure;
      }
    }
    if (lastFailure != null && !progressed) {
      throw lastFailure;
    }
    return progressed;
  }

  private boolean resolveSegments() {
    boolean progressed =
        applyToEach(
            repository.findActive(),
            campaign -> {
              var definition = definitions.getByCampaignId(campaign.getId());
              return campaign.getState() == CampaignState.PREPARING
                  && definition.audience().isRemote()
                  && audienceResolver.resolveNextPages(campaign, definition);
            });
    if (progressed) {
      worker.wakeUp();
    }
    return progressed;
  }
}
