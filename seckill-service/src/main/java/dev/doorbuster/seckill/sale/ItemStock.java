package dev.doorbuster.seckill.sale;

import dev.doorbuster.platform.json.Json;
import java.util.List;

/**
 * One item's stock counters. {@code stock - available} units are held or sold.
 *
 * @param waitlisted a number of entries, not units
 */
public record ItemStock(long stock, long available, long waitlisted) {
  /** Parses the {@code tallies} column. */
  public static List<ItemStock> parseList(String json) {
    return Json.MAPPER.readerForListOf(ItemStock.class).readValue(json);
  }
}
