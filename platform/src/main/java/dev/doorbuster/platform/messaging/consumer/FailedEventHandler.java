package dev.doorbuster.platform.messaging.consumer;

import org.jspecify.annotations.Nullable;

/** Receives a record whose failure is not transient, so that retrying it cannot succeed. */
public interface FailedEventHandler {

  /**
   * {@code handlerName} is the bean name of the {@link EventHandler} that threw, or null if the
   * record could not be parsed.
   */
  void handleFailure(byte[] payload, @Nullable String handlerName, RuntimeException cause);
}
