package dev.doorbuster.push.dispatch;

import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryRepository;
import dev.doorbuster.push.delivery.DeliveryState;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Service;

/** The claim transaction of {@link DeliveryWorker}, whose class comment gives the lock order. */
@Service
class DeliveryClaimService {
  /** {@code progressed} is set if a delivery changed, so that more may be due behind it. */
  record ClaimResult(List<DeliveryAttempt> attempts, boolean progressed) {}

  private final ChannelCircuitBreaker circuitBreaker;
  private final DeliveryRepository deliveries;

  DeliveryClaimService(ChannelCircuitBreaker circuitBreaker, DeliveryRepository deliveries) {
    this.circuitBreaker = circuitBreaker;
    this.deliveries = deliveries;
  }

  @RetryableTransactional
  ClaimResult claimDeliveries(
      DeliverySource source, UUID queueId, List<Long> dueIds, Clock clock, Duration lease) {
    var now = clock.instant();
    var permits = circuitBreaker.acquirePermits(source.getLimits(), now);
    // A campaign's queue id determines its failure source, so an excluded campaign locks no row.
    if (permits.count() == 0 || !permits.allowsSource(queueId.hashCode())) {
      return new ClaimResult(List.of(), false);
    }
    var locked =
        deliveries.findAllByIdForUpdate(
            permits.isProbe() ? dueIds : dueIds.stream().limit(permits.count()).toList());
    locked.forEach(delivery -> delivery.cancelIfExpired(now));
    var due = locked.stream().filter(delivery -> delivery.isDue(now)).toList();
    if (permits.isProbe()) {
      // The delivery with the fewest attempts is the least likely cause of the failures.
      due =
          due.stream()
              .filter(delivery -> permits.allowsSource(delivery.getFailureSource()))
              .min(Comparator.comparingInt(Delivery::getAttempt))
              .stream()
              .toList();
    }
    List<DeliverySource.PreparedSend> sends =
        due.isEmpty() ? List.of() : source.prepareSends(queueId, due);

    var leaseEnd = clock.instant().plus(lease);
    var attempts = new ArrayList<DeliveryAttempt>(sends.size());
    for (var send : sends) {
      int number = send.delivery().claim(leaseEnd);
      attempts.add(new DeliveryAttempt(send, number, now, leaseEnd, permits.isProbe()));
    }
    deliveries.saveAll(locked);
    circuitBreaker.consumePermits(source.getLimits().channel(), permits, attempts.size());

    // A delivery that another replica claimed first also counts as progress.
    return new ClaimResult(
        attempts,
        locked.stream()
            .anyMatch(each -> each.isChanged() || each.getState() != DeliveryState.PENDING));
  }
}
