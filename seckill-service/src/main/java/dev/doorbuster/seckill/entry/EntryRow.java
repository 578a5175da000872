package dev.doorbuster.seckill.entry;

import static java.util.Objects.requireNonNullElse;

import dev.doorbuster.seckill.redis.QueuedEntry;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import dev.doorbuster.seckill.sale.SaleTerms;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A row of the {@code entry} table, or a queued entry that is about to become one.
 *
 * @param orderId generated at the win; {@code ordered} is true once that order exists
 * @param ticket the entry's ticket in a draw, in hex
 * @param drawRank null for an entry that lost a draw outright. A rank is at most the number of
 *     entries in the draw, so it is below the position of every later entry.
 * @param shipTo JSON, or empty. The table keeps it only while the state is {@code ENTERED}.
 */
public record EntryRow(
    EntryKey key,
    long position,
    int attempt,
    int itemIndex,
    int quantity,
    Instant enteredAt,
    EntryState state,
    @Nullable UUID orderId,
    boolean ordered,
    @Nullable String ticket,
    @Nullable Long drawRank,
    String shipTo) {

  public static EntryRow fromQueued(
      SaleSnapshot sale, QueuedEntry entry, long position, @Nullable String ticket) {
    return new EntryRow(
        new EntryKey(sale, entry.userId()),
        position,
        entry.attempt(),
        entry.itemIndex(),
        entry.quantity(),
        entry.getEnteredAt(),
        EntryState.QUEUED,
        null,
        false,
        ticket,
        null,
        entry.details().shipTo());
  }

  public EntryRow withState(EntryState next) {
    return copyWith(next, orderId, ordered, drawRank);
  }

  public EntryRow withWin(UUID newOrderId) {
    return copyWith(EntryState.WON, newOrderId, false, drawRank);
  }

  public EntryRow withDrawRank(long rank) {
    return copyWith(state, orderId, ordered, rank);
  }

  private EntryRow copyWith(
      EntryState newState, @Nullable UUID newOrderId, boolean newOrdered, @Nullable Long newRank) {
    return new EntryRow(
        key,
        position,
        attempt,
        itemIndex,
        quantity,
        enteredAt,
        newState,
        newOrderId,
        newOrdered,
        ticket,
        newRank,
        shipTo);
  }

  public SaleTerms.Item getItem() {
    return key.sale().terms().items().get(itemIndex);
  }

  /** Returns the key by which the waitlist is sorted. */
  long getWaitlistOrder() {
    return requireNonNullElse(drawRank, position);
  }

  public EntryResponse toResponse(@Nullable Long waitlistPosition) {
    return new EntryResponse(
        key.sale().name(),
        key.userId(),
        getItem().sku(),
        quantity,
        state,
        position,
        enteredAt,
        ordered ? orderId : null,
        attempt,
        waitlistPosition,
        ticket);
  }

  /** Whether a user whose current entry is {@code current} may make this attempt next. */
  public static boolean allowsAttempt(@Nullable EntryRow current, int attempt) {
    return current == null
        ? attempt == 1
        : attempt == current.attempt + 1 && current.state.isFinal();
  }
}
