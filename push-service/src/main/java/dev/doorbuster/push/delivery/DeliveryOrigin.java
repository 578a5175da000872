package dev.doorbuster.push.delivery;

/** What created a delivery, which determines the meaning of {@link DeliveryKey#sourceId}. */
public enum DeliveryOrigin {
  CAMPAIGN,
  MESSAGE,
  ORDER,
  WEBHOOK
}
