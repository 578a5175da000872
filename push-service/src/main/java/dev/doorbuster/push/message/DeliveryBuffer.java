package dev.doorbuster.push.message;

import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryRepository;
import java.util.ArrayList;
import java.util.List;

/** Buffers a transaction's inserts, and flushes early to bound the heap that their content uses. */
public final class DeliveryBuffer {
  private static final int MAX_LENGTH = 4_000_000;

  private final DeliveryRepository deliveries;
  private final List<Delivery> buffered = new ArrayList<>();
  private int length;

  public DeliveryBuffer(DeliveryRepository deliveries) {
    this.deliveries = deliveries;
  }

  /**
   * Adds all channels of one message together: after a flush, the rest would look like duplicates.
   */
  public void add(List<Delivery> message) {
    for (var delivery : message) {
      buffered.add(delivery);
      length += delivery.getBodyLength();
    }
    if (length > MAX_LENGTH) {
      flush();
    }
  }

  public void flush() {
    deliveries.insertAllIfAbsent(buffered);
    buffered.clear();
    length = 0;
  }
}
