package dev.doorbuster.events.shipment;

/** The life cycle of a shipment. */
public enum ShipmentState {
  PENDING,
  PROCESSING,
  DISPATCHED,
  DELIVERED,
  RETURNED,
  CANCELLED
}
