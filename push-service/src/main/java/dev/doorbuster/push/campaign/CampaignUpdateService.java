package dev.doorbuster.push.campaign;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.push.CampaignEnded;
import dev.doorbuster.platform.messaging.outbox.OutboxEventPublisher;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryListener;
import dev.doorbuster.push.delivery.DeliveryOrigin;
import java.time.Clock;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;

/** Updates campaigns under their row lock, and publishes {@code campaign.ended}. */
@Service
public class CampaignUpdateService implements DeliveryListener {
  private final CampaignRepository repository;
  private final CampaignDefinitionRepository definitions;
  private final OutboxEventPublisher outbox;
  private final Clock clock;

  CampaignUpdateService(
      CampaignRepository repository,
      CampaignDefinitionRepository definitions,
      OutboxEventPublisher outbox,
      Clock clock) {
    this.repository = repository;
    this.definitions = definitions;
    this.outbox = outbox;
    this.clock = clock;
  }

  @RetryableTransactional
  public Campaign update(UUID id, Consumer<Campaign> action) {
    var campaign = repository.getByIdForUpdate(id);
    action.accept(campaign);
    if (campaign.endIfComplete(clock.instant())) {
      publishCampaignEnded(campaign);
    }
    return campaign;
  }

  /** Locks the campaigns in ascending id order, to avoid deadlocks between replicas. */
  @Override
  public void onDeliveriesChanged(List<Delivery> deliveries) {
    deliveries.stream()
        .filter(delivery -> delivery.getOrigin() == DeliveryOrigin.CAMPAIGN)
        .filter(delivery -> delivery.getState() != delivery.getPreviousState())
        .collect(Collectors.groupingBy(Delivery::getQueueId, TreeMap::new, Collectors.toList()))
        .forEach((id, changed) -> update(id, campaign -> campaign.applyDeliveryChanges(changed)));
  }

  private void publishCampaignEnded(Campaign campaign) {
    var definition = definitions.getByCampaignId(campaign.getId());
    outbox.publish(
        EventType.CAMPAIGN_ENDED,
        new CampaignEnded(
            campaign.getId(),
            definition.name(),
            definition.channel(),
            campaign.getState().wireName(),
            campaign.getTotal(),
            campaign.getCounts().byState()));
  }
}
