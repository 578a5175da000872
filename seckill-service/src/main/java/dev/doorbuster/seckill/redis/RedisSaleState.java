package dev.doorbuster.seckill.redis;

import dev.doorbuster.seckill.sale.ItemStock;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.util.Map;
import java.util.stream.IntStream;

/** An atomic read of a sale's keys. In {@code fields}, "places" means waitlist slots. */
public record RedisSaleState(long queueLength, long entrantCount, Map<String, String> fields) {

  public boolean exists() {
    return fields.containsKey("version");
  }

  public long getVersion() {
    return getLong("version");
  }

  /** Whether the state exists, is not being rebuilt, and has the revision of {@code sale}. */
  public boolean isReadyFor(SaleSnapshot sale) {
    return exists() && !fields.containsKey("restored") && getLong("revision") == sale.revision();
  }

  /** Whether the counters equal those of {@code sale}. */
  public boolean isConsistentWith(SaleSnapshot sale) {
    return isReadyFor(sale)
        && entrantCount == sale.entryCount() + queueLength
        && IntStream.range(0, sale.getItemCount())
            .allMatch(itemIndex ->
                getLong("available:" + itemIndex) == sale.getItemStock(itemIndex).available()
                    && getLong("places:" + itemIndex) == sale.getFreeWaitlistSlots(itemIndex)
                    && (queueLength > 0
                        || getQueuedUnits(itemIndex) + getQueuedWaitlistCount(itemIndex) == 0));
  }

  public boolean isPaused() {
    return "paused".equals(fields.get("state"));
  }

  public boolean isClosed() {
    return "closed".equals(fields.get("state"));
  }

  /** Returns the held, sold and queued units. Persisting the queue does not change this sum. */
  public long getReservedUnits(int itemIndex) {
    return getLong("stock:" + itemIndex)
        - getLong("available:" + itemIndex)
        + getQueuedUnits(itemIndex);
  }

  /** Returns the item's stock as it will be once the queue is persisted. */
  public ItemStock getProjectedStock(SaleSnapshot sale, int itemIndex) {
    return new ItemStock(
        getLong("stock:" + itemIndex),
        Math.max(0, getLong("available:" + itemIndex) - getQueuedUnits(itemIndex)),
        sale.terms().waitlist()
            - Math.max(0, getLong("places:" + itemIndex) - getQueuedWaitlistCount(itemIndex)));
  }

  private long getQueuedUnits(int itemIndex) {
    return getLong("queuedUnits:" + itemIndex);
  }

  private long getQueuedWaitlistCount(int itemIndex) {
    return getLong("queuedPlaces:" + itemIndex);
  }

  private long getLong(String field) {
    return Long.parseLong(fields.getOrDefault(field, "0"));
  }
}
