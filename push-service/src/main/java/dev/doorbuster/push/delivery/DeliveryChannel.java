package dev.doorbuster.push.delivery;

import dev.doorbuster.events.push.Channel;
import java.util.Locale;
import java.util.UUID;

/** The user-facing channels, plus webhooks, which share the delivery table and workers. */
public enum DeliveryChannel {
  INBOX(0),
  EMAIL(1),
  SMS(2),
  APP(3),
  WEBHOOK(4);

  /** Persisted in delivery keys and queue ids, so it must not change. */
  final int number;

  DeliveryChannel(int number) {
    this.number = number;
  }

  public static DeliveryChannel of(Channel channel) {
    return valueOf(channel.name());
  }

  /** Throws for {@link #WEBHOOK}, which has no user-facing channel. */
  public Channel toChannel() {
    return Channel.valueOf(name());
  }

  /** Returns the id of this channel's queue for single messages and order notifications. */
  public UUID getDirectQueueId() {
    return new UUID(0, number);
  }

  public String wireName() {
    return name().toLowerCase(Locale.ROOT);
  }
}
