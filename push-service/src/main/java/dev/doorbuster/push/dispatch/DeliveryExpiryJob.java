package dev.doorbuster.push.dispatch;

import dev.doorbuster.push.delivery.DeliveryChannel;
import dev.doorbuster.push.delivery.DeliveryRepository;
import java.time.Clock;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Cancels the expired single and order messages that no claim reaches, as on a paused channel. A
 * campaign expires as a whole.
 */
@Component
class DeliveryExpiryJob {
  private final DeliveryRepository deliveries;
  private final Clock clock;

  DeliveryExpiryJob(DeliveryRepository deliveries, Clock clock) {
    this.deliveries = deliveries;
    this.clock = clock;
  }

  @Scheduled(fixedDelayString = "2s")
  void cancelExpiredDeliveries() {
    var now = clock.instant();
    for (var channel : DeliveryChannel.values()) {
      var queueId = channel.getDirectQueueId();
      for (var ids = deliveries.findExpiredIds(queueId, now);
          !ids.isEmpty();
          ids = deliveries.findExpiredIds(queueId, now)) {
        deliveries.updateEach(ids, delivery -> delivery.cancelIfExpired(now));
      }
    }
  }
}
