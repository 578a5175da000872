package dev.doorbuster.platform.scheduling;

import dev.doorbuster.platform.error.TransientFailureClassifier;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.NestedExceptionUtils;

/**
 * A background loop on its own thread, for work that needs {@link #wakeUp}. Use {@code @Scheduled}
 * for a plain timer.
 *
 * <p>{@code task} runs again immediately while it returns true, and otherwise after {@code
 * interval} or a wake-up. After a failure it is retried every second.
 */
public class PollingWorker implements SmartLifecycle {

  /** Below the web server's phase, so that workers stop after the last response is sent. */
  public static final int PHASE = 1000;

  private static final long LINGER_NANOS_PER_ITEM = Duration.ofMillis(3).toNanos();
  private static final long MAX_LINGER_NANOS = Duration.ofMillis(60).toNanos();
  private static final Logger log = LoggerFactory.getLogger(PollingWorker.class);

  private final String name;
  private final Duration interval;
  private final BooleanSupplier task;
  private final Semaphore wakeUps = new Semaphore(0);
  private volatile @Nullable Thread thread;
  private volatile boolean failing;

  public PollingWorker(String name, Duration interval, BooleanSupplier task) {
    this.name = name;
    this.interval = interval;
    this.task = task;
  }

  /**
   * Delays the next iteration after a partial batch, so that more items accumulate: an iteration's
   * fixed cost equals that of about 100 items. The delay is proportional to {@code itemCount}, so
   * it is negligible under light load.
   *
   * @param startNanos the {@link System#nanoTime} at which the iteration started
   */
  public static void linger(long startNanos, int itemCount) {
    long intervalNanos = Math.min(itemCount * LINGER_NANOS_PER_ITEM, MAX_LINGER_NANOS);
    LockSupport.parkNanos(startNanos + intervalNanos - System.nanoTime());
  }

  /** Guarantees one more iteration, even if one is running. */
  public void wakeUp() {
    if (!failing && wakeUps.availablePermits() == 0) {
      wakeUps.release();
    }
  }

  @Override
  public void start() {
    var started = Thread.ofPlatform().name(name).daemon().unstarted(this::run);
    thread = started;
    started.start();
  }

  /** Waits for the running iteration. An interrupt would close H2's file for all threads. */
  @Override
  public void stop() {
    var stopped = thread;
    thread = null;
    wakeUps.release();
    try {
      if (stopped != null) {
        stopped.join(Duration.ofSeconds(10));
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public boolean isRunning() {
    return thread != null;
  }

  @Override
  public int getPhase() {
    return PHASE;
  }

  private void run() {
    try {
      while (Thread.currentThread().equals(thread)) {
        wakeUps.drainPermits();
        if (!runTask() && isRunning()) {
          var _ = wakeUps.tryAcquire(failing ? 1000 : interval.toMillis(), TimeUnit.MILLISECONDS);
        }
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean runTask() {
    try {
      boolean hasMoreWork = task.getAsBoolean();
      if (failing) {
        log.info("{} has recovered", name);
      }
      failing = false;
      return hasMoreWork;
    } catch (RuntimeException | Error failure) {
      if (!failing && TransientFailureClassifier.isTransient(failure)) {
        var cause = NestedExceptionUtils.getMostSpecificCause(failure);
        log.warn("{} is retrying after a transient failure: {}", name, cause.toString());
      } else if (!failing) {
        log.error("{} failed and will be retried", name, failure);
      }
      failing = true;
      return false;
    }
  }
}
