package dev.doorbuster.stats.bitmap;

import dev.doorbuster.platform.bulkhead.WorkloadContext;
import dev.doorbuster.platform.error.TransientFailureClassifier;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** Runs a cache operation that a request can complete without. */
public final class OptionalRedisCall {
  private static final Logger log = LoggerFactory.getLogger(OptionalRedisCall.class);

  /** Limits how long an unresponsive store delays a request. The operation is not cancelled. */
  private static final Duration TIMEOUT = Duration.ofMillis(250);

  private OptionalRedisCall() {}

  /** Returns the result of {@code operation}, or nothing if it fails or times out. */
  public static <T> Optional<T> tryCall(Supplier<T> operation) {
    var context = WorkloadContext.getCurrent();
    var task =
        new FutureTask<T>(() -> {
          context.attach();
          return operation.get();
        });
    Thread.startVirtualThread(task);
    try {
      return Optional.of(task.get(TIMEOUT.toNanos(), TimeUnit.NANOSECONDS));
    } catch (ExecutionException | TimeoutException e) {
      log.atLevel(TransientFailureClassifier.isTransient(e) ? Level.DEBUG : Level.WARN)
          .log("A cache operation failed; the request continues without it", e);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
    return Optional.empty();
  }

  public static void tryRun(Runnable operation) {
    var _ =
        tryCall(() -> {
          operation.run();
          return true;
        });
  }
}
