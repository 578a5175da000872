package dev.doorbuster.events.order;

/** The life cycle of an order. */
public enum OrderState {
  AWAITING_PAYMENT,
  PAID,
  /** Paid, and waiting for distribution to decide whether the shipment can still be cancelled. */
  CANCELLING,
  SHIPPED,
  DELIVERED,
  RETURNED,
  EXPIRED,
  CANCELLED
}
