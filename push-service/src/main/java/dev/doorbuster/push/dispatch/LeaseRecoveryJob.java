package dev.doorbuster.push.dispatch;

import dev.doorbuster.push.delivery.DeliveryRepository;
import java.time.Clock;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Recovers the deliveries whose lease expired without a result, for example after a crash. */
@Component
class LeaseRecoveryJob {
  private final DeliveryRepository deliveries;
  private final Clock clock;

  LeaseRecoveryJob(DeliveryRepository deliveries, Clock clock) {
    this.deliveries = deliveries;
    this.clock = clock;
  }

  @Scheduled(fixedDelayString = "1s")
  void recoverExpiredLeases() {
    var now = clock.instant();
    for (var ids = deliveries.findLeaseExpiredIds(now);
        !ids.isEmpty();
        ids = deliveries.findLeaseExpiredIds(now)) {
      // The delay lets a worker that is recovering from the same outage record its result first.
      var resendAt = clock.instant().plusSeconds(2);
      deliveries.updateEach(ids, delivery -> delivery.expireLeaseIfDue(now, resendAt));
    }
  }
}
