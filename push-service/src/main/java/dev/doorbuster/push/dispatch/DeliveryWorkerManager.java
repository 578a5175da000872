package dev.doorbuster.push.dispatch;

import dev.doorbuster.platform.scheduling.PollingWorker;
import dev.doorbuster.push.config.PushProperties;
import dev.doorbuster.push.delivery.DeliveryRepository;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Starts and stops one {@link DeliveryWorker} for each {@link DeliverySource}. */
@Component
class DeliveryWorkerManager implements SmartLifecycle {
  /** Above SMTP's write and reply timeouts together, and below the containers' grace period. */
  private static final Duration DRAIN_TIMEOUT = Duration.ofSeconds(50);

  private final Clock clock;

  private final List<DeliveryWorker> workers;

  DeliveryWorkerManager(
      List<DeliverySource.Factory> factories,
      DeliveryClaimService claimService,
      DeliveryRepository deliveries,
      DeliveryResultService resultService,
      Clock clock,
      PushProperties properties) {
    this.clock = clock;
    this.workers =
        factories.stream()
            .flatMap(factory -> factory.createSources().stream())
            .map(source ->
                new DeliveryWorker(
                    source, claimService, deliveries, resultService, clock, properties))
            .toList();
  }

  @Override
  public void start() {
    workers.forEach(worker -> worker.poller.start());
  }

  /** Waits until in-flight sends are recorded, so that a rolling restart repeats none. */
  @Override
  public void stop() {
    workers.forEach(DeliveryWorker::drain);
    var deadline = clock.instant().plus(DRAIN_TIMEOUT);
    while (!workers.stream().allMatch(DeliveryWorker::isIdle)
        && clock.instant().isBefore(deadline)) {
      LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
    }
    workers.forEach(worker -> worker.poller.stop());
  }

  @Override
  public int getPhase() {
    return PollingWorker.PHASE;
  }

  @Override
  public boolean isRunning() {
    return workers.stream().anyMatch(worker -> worker.poller.isRunning());
  }
}
