package dev.doorbuster.platform.messaging.outbox;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.springframework.integration.kafka.support.KafkaIntegrationHeaders;
import org.springframework.messaging.MessageChannel;
import org.springframework.util.Assert;

/**
 * Collects the send futures of one batch. Each message carries the tracker in its {@code
 * FUTURE_TOKEN} header, and the producer returns it with the future, on the sending thread.
 */
final class ProducerAckTracker {

  static final MessageChannel FUTURES_CHANNEL =
      (message, _) -> {
        var tracker =
            message
                .getHeaders()
                .get(KafkaIntegrationHeaders.FUTURE_TOKEN, ProducerAckTracker.class);
        return Objects.requireNonNull(tracker)
            .futures
            .add((CompletableFuture<?>) message.getPayload());
      };

  private final List<CompletableFuture<?>> futures = new ArrayList<>();

  /** Throws unless the broker acknowledges {@code expectedCount} records within 15 seconds. */
  void awaitAcknowledgements(int expectedCount) {
    Assert.state(futures.size() == expectedCount, "the producer returned too few send futures");
    CompletableFuture.allOf(futures.toArray(CompletableFuture[]::new))
        .orTimeout(15, TimeUnit.SECONDS)
        .join();
  }
}
