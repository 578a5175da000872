package dev.doorbuster.stores;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;

/** A server that can be started and stopped. Its address and data survive a restart. */
public interface ManagedComponent {

  /** Blocks until the server is ready. */
  void start();

  /** Blocks until the server has stopped. Does nothing if it is not running. */
  void stop();

  /** Starts {@code servers} in parallel. Throws a failure only after all attempts have finished. */
  static void startAll(Collection<? extends ManagedComponent> servers) {
    runInParallel(servers, ManagedComponent::start);
  }

  static void stopAll(Collection<? extends ManagedComponent> servers) {
    runInParallel(servers, ManagedComponent::stop);
  }

  private static void runInParallel(
      Collection<? extends ManagedComponent> servers, Consumer<ManagedComponent> action) {
    List<CompletableFuture<?>> actions = new ArrayList<>();
    for (ManagedComponent server : servers) {
      actions.add(
          CompletableFuture.runAsync(() -> action.accept(server), Thread.ofPlatform()::start));
    }
    try {
      CompletableFuture.allOf(actions.toArray(CompletableFuture<?>[]::new)).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
