package dev.doorbuster.launcher;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/**
 * Reports SIGINT or SIGTERM to the thread that constructed it, and delays JVM exit until that
 * thread ends or {@code SHUTDOWN_TIMEOUT} elapses.
 */
final class ShutdownSignal {

  private static final Duration SHUTDOWN_TIMEOUT = Duration.ofMinutes(2);

  private final CompletableFuture<Boolean> signal = new CompletableFuture<>();

  ShutdownSignal() {
    Thread main = Thread.currentThread();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> signalAndJoin(main)));
  }

  boolean isReceived() {
    return signal.isDone();
  }

  void await() {
    signal.join();
  }

  private void signalAndJoin(Thread main) {
    signal.complete(true);
    try {
      main.join(SHUTDOWN_TIMEOUT);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
