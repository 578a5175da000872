package dev.doorbuster.push.dispatch;

import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryChannel;
import dev.doorbuster.push.provider.SendResult;
import java.util.List;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.function.Supplier;

/** A group of delivery queues that share one {@link DeliveryWorker} and its {@link Limits}. */
public interface DeliverySource {
  /** Returns the queues to poll. Called outside a transaction, at least ten times a second. */
  List<UUID> getQueueIds();

  /**
   * Prepares the locked deliveries in {@code due}, inside the claim transaction. Each is returned
   * as a send, or moved to another state or due time, or left unchanged for a later claim.
   */
  List<PreparedSend> prepareSends(UUID queueId, List<Delivery> due);

  Limits getLimits();

  /** {@code action} runs on a virtual thread after the claim commits, and may block. */
  record PreparedSend(Delivery delivery, Supplier<SendResult> action) {}

  /**
   * The capacity limits of a source.
   *
   * @param maxInFlight the maximum number of deliveries that a process holds claimed, and may
   *     therefore resend after a crash
   * @param concurrency the maximum number of concurrent sends
   * @param ratePerSecond the channel's rate limit, shared by all its sources and replicas
   * @param bulk whether other sources have priority for the permits of {@code ratePerSecond}
   */
  record Limits(
      DeliveryChannel channel,
      int maxInFlight,
      int concurrency,
      OptionalInt ratePerSecond,
      boolean bulk) {}

  /** A bean that supplies sources. Each source gets a worker at startup. */
  interface Factory {
    List<DeliverySource> createSources();
  }
}
