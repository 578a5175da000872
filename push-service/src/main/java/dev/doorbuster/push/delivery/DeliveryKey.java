package dev.doorbuster.push.delivery;

import dev.doorbuster.platform.persistence.Uuids;
import java.util.Optional;
import java.util.UUID;

/**
 * A delivery's unique key, known before the insert, which deduplicates repeated events.
 *
 * @param sourceId the id of a campaign, a single message, an order or a webhook request
 * @param part a campaign's recipient index; otherwise it encodes a message index and a channel
 */
public record DeliveryKey(UUID sourceId, int part) {
  private static final int PARTS_PER_MESSAGE = 8;
  private static final int UUID_LENGTH = 36;

  /** Returns the key of message {@code messageIndex} of {@code sourceId} on {@code channel}. */
  public static DeliveryKey of(UUID sourceId, int messageIndex, DeliveryChannel channel) {
    return new DeliveryKey(sourceId, messageIndex * PARTS_PER_MESSAGE + channel.number);
  }

  public static Optional<DeliveryKey> parse(String text) {
    if (!text.matches(".{36}-\\d{1,9}")) {
      return Optional.empty();
    }
    int part = Integer.parseInt(text.substring(UUID_LENGTH + 1));
    return Uuids.tryParse(text.substring(0, UUID_LENGTH)).map(id -> new DeliveryKey(id, part));
  }

  /** The key that all channels of this message share. */
  DeliveryKey toMessageKey() {
    return new DeliveryKey(sourceId, part - part % PARTS_PER_MESSAGE);
  }

  /** The delivery id that providers receive, identical for every attempt. */
  @Override
  public String toString() {
    return sourceId + "-" + part;
  }
}
