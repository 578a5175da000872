package dev.doorbuster.push.delivery;

/**
 * Index hints for the {@code delivery} table. Millions of rows can enter one state within seconds,
 * faster than the optimizer's statistics follow, so queries force their index. H2 ignores the hint.
 */
public enum DeliveryIndex {
  PRIMARY("PRIMARY"),
  BY_SOURCE("delivery_by_source"),
  BY_USER("delivery_by_user"),
  BY_STATE("delivery_by_state"),
  QUEUE("delivery_queue");

  /** The table name and hint, for a {@code FROM} clause. */
  final String tableReference;

  DeliveryIndex(String name) {
    tableReference = "delivery /*! FORCE INDEX (" + name + ") */";
  }
}
