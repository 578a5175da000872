package dev.doorbuster.push.retry;

import static java.util.stream.Collectors.groupingBy;

import dev.doorbuster.push.campaign.management.CampaignRetryService;
import dev.doorbuster.push.channel.DeliveryRequeueService;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryChannel;
import dev.doorbuster.push.delivery.DeliveryKey;
import dev.doorbuster.push.delivery.DeliveryOrigin;
import dev.doorbuster.push.delivery.DeliveryQueryRepository;
import dev.doorbuster.push.delivery.DeliveryRepository;
import dev.doorbuster.push.webhook.Webhook;
import dev.doorbuster.push.webhook.WebhookRepository;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Service;

/** Selects deliveries for a retry, and requeues them by the rules of their origin. */
@Service
class DeliveryRetryService {
  /** {@code skipped} counts the selected deliveries that do not exist or cannot be retried. */
  record DeliveryRetryResponse(long retried, long skipped) {}

  private final DeliveryRepository deliveries;
  private final DeliveryQueryRepository deliveryQueries;
  private final DeliveryRequeueService requeueService;
  private final CampaignRetryService campaignRetryService;
  private final WebhookRepository webhooks;
  private final Clock clock;

  DeliveryRetryService(
      DeliveryRepository deliveries,
      DeliveryQueryRepository deliveryQueries,
      DeliveryRequeueService requeueService,
      CampaignRetryService campaignRetryService,
      WebhookRepository webhooks,
      Clock clock) {
    this.deliveries = deliveries;
    this.deliveryQueries = deliveryQueries;
    this.requeueService = requeueService;
    this.campaignRetryService = campaignRetryService;
    this.webhooks = webhooks;
    this.clock = clock;
  }

  DeliveryRetryResponse retryByIds(List<String> publicIds) {
    var distinctIds = publicIds.stream().distinct().toList();
    var rowIds =
        distinctIds.stream()
            .flatMap(id -> DeliveryKey.parse(id).flatMap(deliveries::findIdByKey).stream())
            .toList();
    int retriedCount = requeueAll(deliveryQueries.findAllById(rowIds));
    return new DeliveryRetryResponse(retriedCount, distinctIds.size() - retriedCount);
  }

  /** Retries the deliveries whose outcome is from {@code since} or later. */
  DeliveryRetryResponse retryByChannel(DeliveryChannel channel, Instant since) {
    long selectedCount = 0;
    long retriedCount = 0;
    for (var state : DeliveryRequeueService.RETRY_ORDER) {
      for (var ids = deliveryQueries.findIdsByChannel(channel, state, 0);
          !ids.isEmpty();
          ids = deliveryQueries.findIdsByChannel(channel, state, ids.getLast())) {
        var selected =
            deliveryQueries.findAllById(ids).stream()
                .filter(each -> each.isSettledSince(since))
                .toList();
        selectedCount += selected.size();
        retriedCount += requeueAll(selected);
      }
    }
    return new DeliveryRetryResponse(retriedCount, selectedCount - retriedCount);
  }

  private int requeueAll(List<Delivery> selected) {
    return selected.stream().collect(groupingBy(Delivery::getQueueId)).values().stream()
        .mapToInt(this::requeueInQueue)
        .sum();
  }

  private int requeueInQueue(List<Delivery> selected) {
    var origin = selected.getFirst().getOrigin();
    var queueId = selected.getFirst().getQueueId();
    var ids = selected.stream().map(Delivery::getId).toList();
    if (origin == DeliveryOrigin.CAMPAIGN) {
      return campaignRetryService.requeueDeliveries(queueId, ids);
    }
    // An inactive webhook's pending deliveries are cancelled, after which no retry is possible.
    if (origin == DeliveryOrigin.WEBHOOK
        && webhooks.findById(queueId).filter(Webhook::isActive).isEmpty()) {
      return 0;
    }
    return requeueService.requeueDeliveries(ids, clock.instant(), true);
  }
}
