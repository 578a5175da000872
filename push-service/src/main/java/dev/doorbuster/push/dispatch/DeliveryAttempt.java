package dev.doorbuster.push.dispatch;

import dev.doorbuster.push.provider.SendResult;
import java.time.Instant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One send attempt, held in memory from its claim until its result is recorded. */
final class DeliveryAttempt {
  final long deliveryId;
  final int number;
  final Instant claimedAt;
  final Supplier<SendResult> action;

  /** Whether this attempt tests a paused channel. */
  final boolean probe;

  volatile Instant leaseEnd;
  volatile boolean done;

  /** Null with {@code done} set means that the send was skipped. */
  volatile @Nullable SendResult result;

  DeliveryAttempt(
      DeliverySource.PreparedSend send,
      int number,
      Instant claimedAt,
      Instant leaseEnd,
      boolean probe) {
    this.deliveryId = send.delivery().getId();
    this.number = number;
    this.claimedAt = claimedAt;
    this.action = send.action();
    this.leaseEnd = leaseEnd;
    this.probe = probe;
  }
}
