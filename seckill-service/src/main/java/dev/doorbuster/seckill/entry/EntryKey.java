package dev.doorbuster.seckill.entry;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.nio.ByteBuffer;

/** Identifies an entry by sale id and user id. Equality ignores the snapshot's version. */
public record EntryKey(SaleSnapshot sale, String userId) {

  /** Returns the value of the {@code entrant} column. */
  public byte[] toBytes() {
    var user = userId.getBytes(UTF_8);
    return ByteBuffer.allocate(16 + user.length).put(Uuids.toBytes(sale.id())).put(user).array();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof EntryKey that
        && userId.equals(that.userId)
        && sale.id().equals(that.sale.id());
  }

  @Override
  public int hashCode() {
    return 31 * sale.id().hashCode() + userId.hashCode();
  }
}
