package dev.doorbuster.seckill.admission;

import dev.doorbuster.seckill.entry.EntryKey;
import dev.doorbuster.seckill.redis.EntryDetails;
import dev.doorbuster.seckill.redis.QueuedEntry;
import dev.doorbuster.seckill.sale.SaleSnapshot;

/** An entry that is valid under the sale's terms. */
public record AdmissionCommand(
    SaleSnapshot sale,
    String userId,
    int attempt,
    int itemIndex,
    int quantity,
    EntryDetails details) {

  String getSku() {
    return sale.terms().items().get(itemIndex).sku();
  }

  String getEntrantId() {
    return QueuedEntry.formatEntrantId(userId, attempt);
  }

  EntryKey getKey() {
    return new EntryKey(sale, userId);
  }

  QueuedEntry toQueuedEntry(long position, long enteredAtMicros) {
    return new QueuedEntry(
        position,
        enteredAtMicros,
        userId,
        attempt,
        itemIndex,
        getSku(),
        quantity,
        EntryDetails.NONE);
  }
}
