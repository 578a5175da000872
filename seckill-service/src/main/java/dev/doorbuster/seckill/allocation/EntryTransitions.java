package dev.doorbuster.seckill.allocation;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.common.ShippingAddress;
import dev.doorbuster.events.sale.EntryResult;
import dev.doorbuster.events.sale.SaleWon;
import dev.doorbuster.platform.json.Json;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.seckill.entry.EntryRow;
import dev.doorbuster.seckill.entry.EntryState;
import dev.doorbuster.seckill.sale.Sale;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Changes an entry's state, and records the matching stock change and event on the locked sale. */
public final class EntryTransitions {
  private EntryTransitions() {}

  /** Returns the entry as won, or null if too few units are available. */
  public static @Nullable EntryRow tryWin(Sale sale, EntryRow row, int paymentWindowSeconds) {
    if (!sale.tryReserveStock(row.itemIndex(), row.quantity())) {
      return null;
    }
    var won = row.withWin(Uuids.generate());
    var givenAt = row.shipTo().isEmpty() ? null : row.enteredAt();
    sale.recordEvent(EventType.SALE_WON, createWinEvent(won, paymentWindowSeconds, givenAt));
    return won;
  }

  /** Returns the entry as waitlisted, or as lost if its item's waitlist is full. */
  public static EntryRow waitlistOrLose(Sale sale, EntryRow row) {
    if (!sale.tryJoinWaitlist(row.itemIndex())) {
      return markLost(sale, row);
    }
    sale.recordEvent(EventType.ENTRY_WAITLISTED, createResultEvent(row));
    return row.withState(EntryState.WAITLISTED);
  }

  public static EntryRow markLost(Sale sale, EntryRow row) {
    sale.recordEvent(EventType.ENTRY_LOST, createResultEvent(row));
    return row.withState(EntryState.LOST);
  }

  static SaleWon createWinEvent(
      EntryRow won, int paymentWindowSeconds, @Nullable Instant shipToGivenAt) {
    var sale = won.key().sale();
    var terms = sale.terms();
    return new SaleWon(
        requireNonNull(won.orderId()),
        sale.name(),
        terms.title(),
        won.key().userId(),
        won.getItem().toLineItem(won.quantity()),
        terms.charges(),
        terms.currency(),
        paymentWindowSeconds,
        won.shipTo().isEmpty() ? null : Json.MAPPER.readValue(won.shipTo(), ShippingAddress.class),
        shipToGivenAt,
        terms.requiresShipping(),
        terms.locksAddress(),
        terms.pageUrl());
  }

  private static EntryResult createResultEvent(EntryRow row) {
    var sale = row.key().sale();
    return new EntryResult(
        sale.name(),
        sale.terms().title(),
        row.key().userId(),
        row.getItem().sku(),
        row.getItem().title(),
        row.quantity(),
        row.attempt(),
        sale.terms().pageUrl());
  }
}
