package dev.doorbuster.push.campaign.dispatch;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.push.campaign.Campaign;
import dev.doorbuster.push.campaign.CampaignDefinition;
import dev.doorbuster.push.campaign.CampaignUpdateService;
import dev.doorbuster.push.campaign.audience.CampaignRecipientRepository;
import dev.doorbuster.push.contact.ErasedRecipientFilter;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryChannel;
import dev.doorbuster.push.delivery.DeliveryKey;
import dev.doorbuster.push.delivery.DeliveryOrigin;
import dev.doorbuster.push.delivery.DeliveryRepository;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Objects;
import java.util.UUID;
import org.springframework.stereotype.Service;

/**
 * Creates a campaign's deliveries one chunk at a time. It continues after a pause or cancellation,
 * so that every recipient gets a row. A delivery whose terminal state is already known is inserted
 * in that state.
 */
@Service
class CampaignFanOutService {
  private final CampaignUpdateService campaigns;
  private final CampaignRecipientRepository recipients;
  private final RecipientFilter recipientFilter;
  private final DeliveryRepository deliveries;
  private final ErasedRecipientFilter erasedRecipients;
  private final Clock clock;

  CampaignFanOutService(
      CampaignUpdateService campaigns,
      CampaignRecipientRepository recipients,
      RecipientFilter recipientFilter,
      DeliveryRepository deliveries,
      ErasedRecipientFilter erasedRecipients,
      Clock clock) {
    this.campaigns = campaigns;
    this.recipients = recipients;
    this.recipientFilter = recipientFilter;
    this.deliveries = deliveries;
    this.erasedRecipients = erasedRecipients;
    this.clock = clock;
  }

  void fanOutNextChunk(UUID id, CampaignDefinition definition) {
    campaigns.update(
        id,
        campaign -> {
          if (campaign.needsFanOut()) {
            createDeliveries(campaign, definition);
          }
        });
  }

  private void createDeliveries(Campaign campaign, CampaignDefinition definition) {
    var id = campaign.getId();
    var now = clock.instant();
    var channel = DeliveryChannel.of(definition.channel());
    int firstPart = campaign.getFannedOutCount();
    var newDeliveries = new ArrayList<Delivery>();
    var userIds = recipients.findChunk(id, firstPart);

    var listedAt =
        definition.audience().listed() != null
            ? campaign.getCreatedAt()
            : Objects.requireNonNull(campaign.getStartedAt());
    var erased = erasedRecipients.loadErasedFilter(userIds, listedAt);
    for (var userId : userIds) {
      var key = new DeliveryKey(id, firstPart + newDeliveries.size());
      boolean isErased = erased.test(userId);
      var delivery =
          new Delivery(DeliveryOrigin.CAMPAIGN, key, id, channel, isErased ? null : userId, now);
      delivery.reset(DeliveryRepository.LOW_PRIORITY_DUE_AT, definition.resendsUnknown());
      if (isErased) {
        delivery.cancel(Delivery.ERASED);
      }
      newDeliveries.add(delivery);
    }
    var haltReason = campaign.getHaltReason();
    if (haltReason != null) {
      newDeliveries.forEach(delivery -> delivery.cancel(haltReason));
    } else if (definition.channel() == Channel.INBOX
        && definition.ratePerSecond() == null
        && campaign.canSend()
        && !definition.isExpiredAt(now)) {
      recipientFilter.deliverToInbox(
          definition, newDeliveries.stream().filter(each -> each.getUserId() != null).toList());
    }
    recipients.deleteChunk(id, firstPart);
    campaign.addFannedOut(newDeliveries.size());
    deliveries.insertAll(newDeliveries);
  }
}
