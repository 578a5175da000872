package dev.doorbuster.push.webhook;

import dev.doorbuster.push.delivery.DeliveryRepository;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Refreshes the active queues, cancels deliveries of inactive webhooks and purges deleted ones. */
@Component
class WebhookMaintenanceJob {
  /** Much longer than any request or transaction that could still enqueue a delivery. */
  private static final Duration DELETED_RETENTION = Duration.ofHours(1);

  private final WebhookRepository webhookRepository;
  private final WebhookDeliverySource deliverySource;
  private final DeliveryRepository deliveryRepository;
  private final Clock clock;

  WebhookMaintenanceJob(
      WebhookRepository webhookRepository,
      WebhookDeliverySource deliverySource,
      DeliveryRepository deliveryRepository,
      Clock clock) {
    this.webhookRepository = webhookRepository;
    this.deliverySource = deliverySource;
    this.deliveryRepository = deliveryRepository;
    this.clock = clock;
  }

  /** Reloads the webhooks for each batch, since one can be enabled while a backlog is cancelled. */
  @Scheduled(fixedDelay = 1000)
  void maintainWebhooks() {
    boolean hasMore;
    do {
      var webhooks = webhookRepository.findAllWithoutTransaction();
      deliverySource.refreshQueues(webhooks);
      hasMore = false;
      for (var webhook : webhooks) {
        hasMore |= !webhook.isActive() && cleanUpBatch(webhook);
      }
    } while (hasMore);
  }

  /** Returns true if {@code webhook} may have more pending deliveries. */
  private boolean cleanUpBatch(Webhook webhook) {
    var reason = "webhook_" + webhook.getState().name().toLowerCase(Locale.ROOT);
    boolean hasMore = deliveryRepository.cancelPendingBatch(webhook.getId(), reason);
    if (!hasMore
        && webhook.getState() == Webhook.State.DELETED
        && webhook.getChangedAt().plus(DELETED_RETENTION).isBefore(clock.instant())) {
      webhookRepository.deleteAllByIdInBatch(List.of(webhook.getId()));
    }
    return hasMore;
  }
}
