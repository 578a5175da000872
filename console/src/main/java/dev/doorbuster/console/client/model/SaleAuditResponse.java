package dev.doorbuster.console.client.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A sale's unit counts by state, in total and per item. */
public record SaleAuditResponse(
    long stock,
    long available,
    long held,
    long sold,
    long queued,
    long waitlisted,
    long wonWithoutOrder,
    boolean balanced,
    List<Item> items) {
  public record Item(String sku, long stock, long available, long held, long sold) {}

  public Map<String, Long> getUnitsByState() {
    var units = new LinkedHashMap<String, Long>();
    units.put("sold", sold);
    units.put("held", held);
    units.put("available", available);
    return units;
  }
}
