package dev.doorbuster.order.domain;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.order.OrderSnapshot;
import dev.doorbuster.order.history.OrderHistoryEntry;
import java.util.ArrayList;
import java.util.List;

/** The events and history entries of one order that the current transaction has yet to store. */
final class PendingChanges {

  record PendingEvent(EventType type, OrderSnapshot snapshot) {}

  private final List<PendingEvent> events = new ArrayList<>();
  private final List<OrderHistoryEntry> historyEntries = new ArrayList<>();

  /** Adds an event with the current state of {@code order}. */
  void addEvent(EventType type, Order order, boolean republished) {
    var terms = order.getTerms();
    var balance = order.getBalance();
    var fulfillment = order.getFulfillment();
    var snapshot =
        new OrderSnapshot(
            order.getId(),
            order.getRevision(),
            terms.userId(),
            order.getState(),
            terms.items(),
            terms.charges(),
            terms.total(),
            terms.currency(),
            terms.reference(),
            order.getShipTo(),
            terms.saleId(),
            order.getCreatedAt(),
            order.getPayBy(),
            order.getPaidAt(),
            balance.refundDue(),
            fulfillment.getCancelRequests(),
            fulfillment.isRejected(),
            fulfillment.getCarrier(),
            fulfillment.getTrackingNumber(),
            fulfillment.getTrackingUrl(),
            balance.getReceived(),
            balance.refunded(),
            order.getNumber(),
            terms.requiresShipping(),
            republished);
    events.add(new PendingEvent(type, snapshot));
  }

  void addHistoryEntry(OrderHistoryEntry entry) {
    historyEntries.add(entry);
  }

  List<PendingEvent> drainEvents() {
    return drainList(events);
  }

  List<OrderHistoryEntry> drainHistory() {
    return drainList(historyEntries);
  }

  private static <T> List<T> drainList(List<T> list) {
    var copy = List.copyOf(list);
    list.clear();
    return copy;
  }
}
