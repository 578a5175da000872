package dev.doorbuster.system.faults.checker;

import static dev.doorbuster.system.faults.checker.Guarantee.DURABILITY;
import static dev.doorbuster.system.faults.checker.Guarantee.EXACTLY_ONCE;
import static dev.doorbuster.system.faults.checker.Guarantee.FAULT_ISOLATION;
import static dev.doorbuster.system.faults.checker.Guarantee.NO_OVERSELL;
import static dev.doorbuster.system.faults.checker.Guarantee.NO_UNDERSELL;
import static dev.doorbuster.system.faults.checker.InvariantChecker.indexBy;

import dev.doorbuster.system.faults.checker.ApiModel.Audit;
import dev.doorbuster.system.faults.checker.ApiModel.Entry;
import dev.doorbuster.system.faults.checker.ApiModel.Order;
import java.util.List;

/**
 * Verifies stock and entries. Units are recounted from entries and from orders, independently of
 * the service's audit.
 */
record SaleInvariants(
    OperationHistory history, SystemSnapshot snapshot, List<Violation> violations) {
  void checkAll() {
    for (var audit : history.audits) {
      if (audit.held() + audit.sold() > audit.stock()) {
        violations.add(
            NO_OVERSELL.createViolation("held plus sold exceeded stock during the run: %s", audit));
      }
    }
    var entriesBySale = indexBy(snapshot.entries, Entry::saleId);
    var ordersBySale = indexBy(snapshot.orders, Order::saleId);
    for (var audit : snapshot.audits) {
      checkStock(audit, entriesBySale.apply(audit.saleId()), ordersBySale.apply(audit.saleId()));
    }
    var persistedEntries = indexBy(snapshot.entries, Entry::formatKey);
    history.entries.forEach(acknowledged ->
        checkAcknowledgedEntry(acknowledged, persistedEntries.apply(acknowledged.formatKey())));
    var ordersByOrigin = indexBy(snapshot.orders, Order::formatOrigin);
    for (var entry : snapshot.entries) {
      if (persistedEntries.apply(entry.formatKey()).size() > 1) {
        violations.add(EXACTLY_ONCE.createViolation("%s has duplicate entries", entry.formatKey()));
      }
      checkEntryOrder(entry, ordersByOrigin.apply(entry.formatKey()));
    }
    for (var order : snapshot.orders) {
      if (order.saleId() != null
          && persistedEntries.apply(order.formatOrigin()).stream().noneMatch(Entry::hasWon)) {
        violations.add(EXACTLY_ONCE.createViolation("no winning entry exists for %s", order));
      }
    }
  }

  private void checkStock(Audit audit, List<Entry> entries, List<Order> orders) {
    long stock = history.stockBySale.get(audit.saleId());
    long allocatedUnits =
        entries.stream().filter(Entry::holdsStock).mapToLong(Entry::quantity).sum();
    long orderedUnits =
        orders.stream()
            .filter(order -> !order.isExpiredOrCancelled())
            .mapToLong(order -> order.items().getFirst().quantity())
            .sum();
    if (Math.max(allocatedUnits, orderedUnits) > stock) {
      violations.add(
          NO_OVERSELL.createViolation(
              "%s has stock %d, but entries hold %d units and orders hold %d",
              audit.saleId(), stock, allocatedUnits, orderedUnits));
    } else if (audit.stock() != stock
        || audit.available() != stock - allocatedUnits
        || !audit.balanced()) {
      violations.add(
          NO_UNDERSELL.createViolation(
              "entries hold %d of %d units, but the audit is %s", allocatedUnits, stock, audit));
    }
    for (var entry : entries) {
      if (entry.state().equals("waitlisted") && entry.quantity() <= stock - allocatedUnits) {
        violations.add(
            NO_UNDERSELL.createViolation(
                "%s is waitlisted although stock is available", entry.formatKey()));
      } else if (entry.state().equals("queued")) {
        violations.add(NO_UNDERSELL.createViolation("%s is still queued", entry.formatKey()));
      }
    }
  }

  private void checkAcknowledgedEntry(Entry acknowledged, List<Entry> persistedEntries) {
    if (acknowledged.state().equals("queued")) {
      return;
    }
    if (persistedEntries.isEmpty()
        || (acknowledged.hasWon() && !persistedEntries.getFirst().hasWon())) {
      violations.add(
          DURABILITY.createViolation(
              "acknowledged entry %s is persisted as %s", acknowledged, persistedEntries));
      return;
    }
    var entry = persistedEntries.getFirst();
    if (!entry.enteredAt().equals(acknowledged.enteredAt())
        || (acknowledged.orderId() != null && !acknowledged.orderId().equals(entry.orderId()))
        || (acknowledged.state().equals("released") && entry.holdsStock())) {
      violations.add(
          EXACTLY_ONCE.createViolation(
              "acknowledged entry %s is persisted as %s", acknowledged, entry));
    }
  }

  private void checkEntryOrder(Entry entry, List<Order> orders) {
    if (!entry.hasWon()) {
      return;
    }
    if (orders.isEmpty()) {
      violations.add(DURABILITY.createViolation("the win of %s has no order", entry.formatKey()));
      return;
    }
    var order = orders.getFirst();
    if (order.isExpiredOrCancelled() && entry.holdsStock()) {
      violations.add(
          NO_UNDERSELL.createViolation(
              "%s still holds the stock of expired or cancelled %s", entry.formatKey(), order));
    } else if (!order.isExpiredOrCancelled() && !entry.holdsStock()) {
      violations.add(
          NO_OVERSELL.createViolation(
              "%s released the stock of active %s", entry.formatKey(), order));
    } else if (!order.id().equals(entry.orderId())
        || order.isPaid() != entry.state().equals("paid")) {
      violations.add(FAULT_ISOLATION.createViolation("%s is out of sync with %s", entry, order));
    }
  }
}
