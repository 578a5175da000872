package dev.doorbuster.testkit;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.awaitility.core.ThrowingRunnable;

/** Polls for a condition, with a short interval and a timeout that tolerates a loaded machine. */
public final class Polling {

  private Polling() {}

  public static ConditionFactory await() {
    return Awaitility.await()
        .pollInSameThread()
        .dontCatchUncaughtExceptions()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(50))
        .atMost(Duration.ofSeconds(60));
  }

  /** Retries {@code assertions} until they pass. */
  public static void waitUntil(ThrowingRunnable assertions) {
    await().untilAsserted(assertions);
  }

  /** Polls {@code supplier} until its value satisfies {@code condition}, and returns that value. */
  public static <T> T waitUntil(Callable<T> supplier, Predicate<? super T> condition) {
    return await().until(supplier, condition);
  }
}
