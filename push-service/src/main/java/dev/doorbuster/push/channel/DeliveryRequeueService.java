package dev.doorbuster.push.channel;

import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.push.contact.ContactRepository;
import dev.doorbuster.push.contact.SuppressionRepository;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryChannel;
import dev.doorbuster.push.delivery.DeliveryRepository;
import dev.doorbuster.push.delivery.DeliveryState;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Service;

/** Returns failed and unknown deliveries to their queue. */
@Service
public class DeliveryRequeueService {
  /** In the other order, a failed delivery whose retry ends unknown would be requeued twice. */
  public static final List<DeliveryState> RETRY_ORDER =
      List.of(DeliveryState.UNKNOWN, DeliveryState.FAILED);

  private final DeliveryRepository deliveries;
  private final ContactRepository contacts;
  private final SuppressionRepository suppressions;
  private final Clock clock;

  public DeliveryRequeueService(
      DeliveryRepository deliveries,
      ContactRepository contacts,
      SuppressionRepository suppressions,
      Clock clock) {
    this.deliveries = deliveries;
    this.contacts = contacts;
    this.suppressions = suppressions;
    this.clock = clock;
  }

  /** Requeues the retryable deliveries among {@code ids}, of one channel. Returns their count. */
  @RetryableTransactional
  public int requeueDeliveries(List<Long> ids, Instant dueAt, boolean resendIfUnknown) {
    var now = clock.instant();
    var retryable =
        deliveries.findAllByIdForUpdate(ids).stream()
            .filter(each -> each.isRetryable(now))
            .toList();
    retryable.forEach(delivery -> delivery.reset(dueAt, resendIfUnknown));
    deliveries.saveAll(retryable);
    if (!retryable.isEmpty() && retryable.getFirst().getChannel() != DeliveryChannel.WEBHOOK) {
      // The failure may have marked the address as invalid, which would suppress the retry.
      suppressions.removeSuppression(
          retryable.getFirst().getChannel().toChannel(),
          contacts.getAllInOrder(retryable.stream().map(Delivery::requireUserId).toList()));
    }
    return retryable.size();
  }
}
