package dev.doorbuster.push.delivery;

import java.util.Locale;

/** The lifecycle states of a {@link Delivery}. */
public enum DeliveryState {
  PENDING,
  SENDING,
  ACCEPTED,
  DELIVERED,
  FAILED,
  SUPPRESSED,
  UNKNOWN,
  CANCELLED;

  private final String wireName = name().toLowerCase(Locale.ROOT);

  /** Whether this state is not terminal. */
  public boolean isOpen() {
    return this == PENDING || this == SENDING;
  }

  public String wireName() {
    return wireName;
  }
}
