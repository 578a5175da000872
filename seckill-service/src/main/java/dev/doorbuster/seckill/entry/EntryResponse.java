package dev.doorbuster.seckill.entry;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.doorbuster.seckill.redis.QueuedEntry;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An entry in the API.
 *
 * @param position increases in order of arrival
 * @param orderId null until order-service has created the order
 * @param waitlistPosition 1 if the entry is next for its item; null unless it is waitlisted
 * @param ticket the entry's ticket in a draw
 */
public record EntryResponse(
    String saleId,
    String userId,
    String sku,
    int quantity,
    EntryState state,
    long position,
    @JsonFormat(pattern = EntryResponse.TIME_PATTERN, timezone = "UTC") Instant enteredAt,
    @Nullable UUID orderId,
    int attempt,
    @Nullable Long waitlistPosition,
    @Nullable String ticket) {

  /** Always six fractional digits, so that the strings sort chronologically. */
  static final String TIME_PATTERN = "uuuu-MM-dd'T'HH:mm:ss.SSSSSS'Z'";

  public static EntryResponse fromQueued(SaleSnapshot sale, QueuedEntry entry) {
    return new EntryResponse(
        sale.name(),
        entry.userId(),
        entry.sku(),
        entry.quantity(),
        EntryState.QUEUED,
        entry.position(),
        entry.getEnteredAt(),
        null,
        entry.attempt(),
        null,
        null);
  }
}
