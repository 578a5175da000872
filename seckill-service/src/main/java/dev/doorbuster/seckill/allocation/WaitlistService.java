package dev.doorbuster.seckill.allocation;

import dev.doorbuster.platform.erasure.ErasedUserRepository;
import dev.doorbuster.seckill.entry.EntryRepository;
import dev.doorbuster.seckill.entry.EntryRow;
import dev.doorbuster.seckill.entry.EntryState;
import dev.doorbuster.seckill.entry.WaitlistRepository;
import dev.doorbuster.seckill.sale.Sale;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Service;

/** Allocates available units to the earliest waitlisted entries whose quantity they cover. */
@Service
class WaitlistService {
  /** Bounds a transaction. {@link AllocationJob} processes the remaining entries. */
  private static final int MAX_UPDATES = 2000;

  private final WaitlistRepository waitlist;
  private final EntryRepository entries;
  private final ErasedUserRepository erasedUsers;

  WaitlistService(
      WaitlistRepository waitlist, EntryRepository entries, ErasedUserRepository erasedUsers) {
    this.waitlist = waitlist;
    this.entries = entries;
    this.erasedUsers = erasedUsers;
  }

  /** The caller must hold the row lock of {@code sale}. */
  void processWaitlist(Sale sale, Instant now) {
    var snapshot = sale.toSnapshot();
    if (!snapshot.hasPendingWaitlistWork(now)) {
      return;
    }
    int limit = MAX_UPDATES;
    for (int i = 0; i < snapshot.getItemCount() && limit > 0; i++) {
      if (snapshot.getItemStock(i).waitlisted() > 0) {
        var after =
            snapshot.hasEnded(now) ? markLost(sale, i, limit) : promoteEntries(sale, i, limit);
        var before = after.stream().map(row -> row.withState(EntryState.WAITLISTED)).toList();
        entries.updateAll(snapshot, before, after);
        waitlist.deleteAll(after);
        sale.leaveWaitlist(i, after.size());
        limit -= after.size();
      }
    }
    if (limit > 0) {
      sale.markWaitlistProcessed();
    }
  }

  private List<EntryRow> markLost(Sale sale, int itemIndex, int limit) {
    return waitlist.findEarliest(sale.toSnapshot(), itemIndex, 0, Integer.MAX_VALUE, limit).stream()
        .map(row -> EntryTransitions.markLost(sale, row))
        .toList();
  }

  private List<EntryRow> promoteEntries(Sale sale, int itemIndex, int limit) {
    var changed = new ArrayList<EntryRow>();
    int windowSeconds = sale.toSnapshot().terms().waitlistPaymentWindowSeconds();
    long cursor = 0;
    while (changed.size() < limit && sale.toSnapshot().getItemStock(itemIndex).available() > 0) {
      var snapshot = sale.toSnapshot();
      long available = snapshot.getItemStock(itemIndex).available();
      int pageSize = (int) Math.min(available, limit - changed.size());
      var rows = waitlist.findEarliest(snapshot, itemIndex, cursor, available, pageSize);
      if (rows.isEmpty()) {
        break;
      }
      // An erasure that release 0.1.0 applied has left the entry on the waitlist.
      var erased =
          erasedUsers.loadErasureFilter(rows.stream().map(row -> row.key().userId()).toList());
      for (var row : rows) {
        var next =
            erased.test(row.key().userId(), row.enteredAt())
                ? row.withState(EntryState.WITHDRAWN)
                : EntryTransitions.tryWin(sale, row, windowSeconds);
        if (next != null) {
          changed.add(next);
        }
      }
      cursor = rows.getLast().position();
    }
    return changed;
  }
}
