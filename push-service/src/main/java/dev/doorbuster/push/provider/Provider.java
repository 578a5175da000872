package dev.doorbuster.push.provider;

import dev.doorbuster.events.push.Channel;
import java.util.OptionalInt;

/** Sends messages of one channel to an external service. It has no queue and does not retry. */
public interface Provider {
  /** The name used in configuration, such as {@code twilio}. */
  String getName();

  Channel getChannel();

  /** Blocks until a response or timeout. Every failure is returned as a result, not thrown. */
  SendResult send(OutboundMessage message);

  /** The maximum number of concurrent {@link #send} calls in one process. */
  int getMaxConcurrency();

  /** The provider's rate limit in messages per second, shared by all replicas. */
  default OptionalInt getRatePerSecond() {
    return OptionalInt.empty();
  }

  /** Whether recipients are identified by user ID, so that a contact needs no address. */
  default boolean isAddressedByUserId() {
    return false;
  }

  /** Whether the provider accepts only its own approved templates and rejects free text. */
  default boolean requiresTemplateCode() {
    return false;
  }
}
