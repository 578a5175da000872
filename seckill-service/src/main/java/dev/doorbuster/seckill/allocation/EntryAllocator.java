package dev.doorbuster.seckill.allocation;

import dev.doorbuster.platform.erasure.ErasedUserRepository;
import dev.doorbuster.seckill.entry.DrawTicket;
import dev.doorbuster.seckill.entry.DrawTicketRepository;
import dev.doorbuster.seckill.entry.EntryKey;
import dev.doorbuster.seckill.entry.EntryRepository;
import dev.doorbuster.seckill.entry.EntryRow;
import dev.doorbuster.seckill.entry.EntryState;
import dev.doorbuster.seckill.entry.ExclusionRepository;
import dev.doorbuster.seckill.entry.IdentityRepository;
import dev.doorbuster.seckill.entry.IdentityRepository.IdentityClaim;
import dev.doorbuster.seckill.entry.WaitlistRepository;
import dev.doorbuster.seckill.redis.QueuedEntry;
import dev.doorbuster.seckill.sale.DrawState;
import dev.doorbuster.seckill.sale.RandomHex;
import dev.doorbuster.seckill.sale.Sale;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import dev.doorbuster.seckill.sale.SaleTerms;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import org.springframework.stereotype.Service;

/** Decides and stores a batch of queued entries, under the sale's row lock. */
@Service
class EntryAllocator {
  private final EntryRepository entries;
  private final WaitlistRepository waitlist;
  private final IdentityRepository identities;
  private final ExclusionRepository exclusions;
  private final DrawTicketRepository tickets;
  private final ErasedUserRepository erasedUsers;
  private final Clock clock;

  EntryAllocator(
      EntryRepository entries,
      WaitlistRepository waitlist,
      IdentityRepository identities,
      ExclusionRepository exclusions,
      DrawTicketRepository tickets,
      ErasedUserRepository erasedUsers,
      Clock clock) {
    this.entries = entries;
    this.waitlist = waitlist;
    this.identities = identities;
    this.exclusions = exclusions;
    this.tickets = tickets;
    this.erasedUsers = erasedUsers;
    this.clock = clock;
  }

  /** Returns the stored rows. An entry that Redis should not have admitted is dropped. */
  List<EntryRow> allocateEntries(Sale sale, List<QueuedEntry> batch, boolean checkDuplicates) {
    var snapshot = sale.toSnapshot();
    var candidates = new ArrayList<>(batch);
    // An update of the terms can race with the first entries at startsAt.
    candidates.removeIf(entry -> !matchesTerms(snapshot.terms(), entry));
    removeDuplicates(snapshot, candidates, checkDuplicates);
    var mustWithdraw = loadWithdrawalFilter(snapshot, candidates);
    boolean inDraw = snapshot.isDrawBefore(DrawState.Phase.SEALING);

    var rows = new ArrayList<EntryRow>(candidates.size());
    var newTickets = new ArrayList<DrawTicket>();
    var claims = new ArrayList<IdentityClaim>();
    for (var entry : candidates) {
      long position = sale.registerEntry(entry.position());
      var ticket = inDraw ? RandomHex.generate(16) : null;
      var queued = EntryRow.fromQueued(snapshot, entry, position, ticket);
      var row =
          mustWithdraw.test(queued)
              ? queued.withState(EntryState.WITHDRAWN)
              : decideEntry(sale, queued);
      rows.add(row);
      if (ticket != null && row.state() == EntryState.ENTERED) {
        newTickets.add(
            new DrawTicket(
                ticket, row.itemIndex(), row.quantity(), entry.details().weight(), position));
      }
      if (!row.state().isFinal()) {
        entry
            .details()
            .identityDigests()
            .forEach(digest -> claims.add(new IdentityClaim(digest, row)));
      }
    }
    entries.insertAll(snapshot, rows);
    waitlist.insertWaitlisted(rows);
    tickets.insertTickets(snapshot, newTickets);
    identities.saveClaims(claims);
    return rows;
  }

  private EntryRow decideEntry(Sale sale, EntryRow row) {
    var snapshot = row.key().sale();
    if (row.ticket() != null) {
      return row.withState(EntryState.ENTERED);
    }
    // During a draw, only a Redis rollback can add to the queue. Its units are not for that entry.
    if (snapshot.wasClosedBefore(row.enteredAt())
        || snapshot.isDrawBefore(DrawState.Phase.NOTIFYING)) {
      return EntryTransitions.markLost(sale, row);
    }
    var won = EntryTransitions.tryWin(sale, row, snapshot.terms().paymentWindowSeconds());
    if (won != null) {
      return won;
    }
    // An entry that was queued in time can still win after the end, but cannot be waitlisted.
    return snapshot.hasEnded(clock.instant())
        ? EntryTransitions.markLost(sale, row)
        : EntryTransitions.waitlistOrLose(sale, row);
  }

  private static boolean matchesTerms(SaleTerms terms, QueuedEntry entry) {
    return entry.itemIndex() < terms.items().size()
        && terms.items().get(entry.itemIndex()).sku().equals(entry.sku())
        && entry.quantity() <= terms.maxQuantity()
        && entry.details().identityDigests().isEmpty() == terms.onePer().isEmpty();
  }

  /** Keeps each entry that is its user's next attempt and whose identities are free. */
  private void removeDuplicates(SaleSnapshot sale, List<QueuedEntry> candidates, boolean checkAll) {
    var current =
        entries.findByKeys(
            candidates.stream()
                .filter(entry -> checkAll || entry.attempt() > 1)
                .map(entry -> new EntryKey(sale, entry.userId()))
                .toList());
    var takenDigests =
        new HashSet<>(
            identities.findHeld(
                candidates.stream().flatMap(e -> e.details().identityDigests().stream()).toList()));
    var acceptedUsers = new HashSet<String>();
    candidates.removeIf(entry -> {
      var digests = entry.details().identityDigests();
      var previous = current.isEmpty() ? null : current.get(new EntryKey(sale, entry.userId()));
      if (!EntryRow.allowsAttempt(previous, entry.attempt())
          || digests.stream().anyMatch(takenDigests::contains)
          || !acceptedUsers.add(entry.userId())) {
        return true;
      }
      takenDigests.addAll(digests);
      return false;
    });
  }

  /** Matches the entries whose user was excluded or erased while they were queued. */
  private Predicate<EntryRow> loadWithdrawalFilter(
      SaleSnapshot sale, List<QueuedEntry> candidates) {
    var excluded =
        exclusions.findExcluded(candidates.stream().map(e -> new EntryKey(sale, e.userId())));
    // A win without an address stores nothing that an erasure removes, so it needs no query.
    long requestedUnits = candidates.stream().mapToLong(QueuedEntry::quantity).sum();
    boolean checkAll =
        sale.isDrawBefore(DrawState.Phase.SEALING) || !sale.terms().onePer().isEmpty();
    var erased =
        erasedUsers.loadErasureFilter(
            candidates.stream()
                .filter(e ->
                    checkAll
                        || !e.details().shipTo().isEmpty()
                        || sale.getItemStock(e.itemIndex()).available() < requestedUnits)
                .map(QueuedEntry::userId)
                .toList());
    return row -> excluded.contains(row.key()) || erased.test(row.key().userId(), row.enteredAt());
  }
}
