package dev.doorbuster.system.faults.checker;

import static dev.doorbuster.system.faults.checker.Guarantee.DURABILITY;
import static dev.doorbuster.system.faults.checker.Guarantee.EXACTLY_ONCE;
import static dev.doorbuster.system.faults.checker.Guarantee.FAULT_ISOLATION;
import static dev.doorbuster.system.faults.checker.Guarantee.PAYMENT_ACCOUNTING;
import static dev.doorbuster.system.faults.checker.InvariantChecker.indexBy;

import dev.doorbuster.system.faults.checker.ApiModel.Order;
import dev.doorbuster.system.faults.checker.ApiModel.Shipment;
import dev.doorbuster.system.faults.checker.OperationHistory.Payment;
import dev.doorbuster.system.faults.checker.OperationHistory.ShipmentClaim;
import java.util.List;

/** Verifies orders, payments and shipments. Every order in the workload has a shipping address. */
record OrderInvariants(
    OperationHistory history, SystemSnapshot snapshot, List<Violation> violations) {
  void checkAll() {
    var persistedOrders = indexBy(snapshot.orders, Order::id);
    history.orders.forEach(acknowledged ->
        checkAcknowledgedOrder(acknowledged, persistedOrders.apply(acknowledged.id())));
    var ordersByOrigin = indexBy(snapshot.orders, Order::formatOrigin);
    var paymentsByOrder = indexBy(history.payments, Payment::orderId);
    var shipmentsByOrder = indexBy(snapshot.shipments, Shipment::orderId);
    for (var order : snapshot.orders) {
      var orderIds = ordersByOrigin.apply(order.formatOrigin()).stream().map(Order::id).toList();
      if (orderIds.size() > 1) {
        violations.add(
            EXACTLY_ONCE.createViolation(
                "%s has duplicate orders %s", order.formatOrigin(), orderIds));
      }
      if (order.state().equals("awaiting_payment") || order.state().equals("cancelling")) {
        violations.add(
            FAULT_ISOLATION.createViolation("order %s is still %s", order.id(), order.state()));
      }
      checkPayments(order, paymentsByOrder.apply(order.id()));
      checkShipments(order, shipmentsByOrder.apply(order.id()));
    }
    for (var acknowledged : history.dispatches) {
      if (!shipmentsByOrder.apply(acknowledged.orderId()).contains(acknowledged)) {
        violations.add(
            DURABILITY.createViolation("acknowledged dispatch %s is not persisted", acknowledged));
      }
    }
    var claimsByShipment = indexBy(history.claims, ShipmentClaim::shipmentId);
    for (var claim : history.claims) {
      if (claimsByShipment.apply(claim.shipmentId()).size() > 1) {
        violations.add(
            EXACTLY_ONCE.createViolation(
                "one shipment is in multiple claims: %s",
                claimsByShipment.apply(claim.shipmentId())));
      }
    }
  }

  private void checkAcknowledgedOrder(Order acknowledged, List<Order> persistedOrders) {
    if (persistedOrders.isEmpty()
        || (acknowledged.isExpiredOrCancelled()
            && !persistedOrders.getFirst().state().equals(acknowledged.state()))
        || (acknowledged.paidAt() != null && persistedOrders.getFirst().paidAt() == null)) {
      violations.add(
          DURABILITY.createViolation(
              "acknowledged order %s is persisted as %s", acknowledged, persistedOrders));
    }
  }

  private void checkPayments(Order order, List<Payment> payments) {
    long paidAmount = payments.stream().mapToLong(Payment::amount).sum();
    if (paidAmount != (order.isPaid() ? order.total() : 0) + order.refundDue()) {
      violations.add(
          PAYMENT_ACCOUNTING.createViolation(
              "paid amount %d does not match %s", paidAmount, order));
    }
  }

  private void checkShipments(Order order, List<Shipment> shipments) {
    var activeShipments =
        shipments.stream().filter(shipment -> !shipment.state().equals("cancelled")).toList();
    if (shipments.size() > 1 || activeShipments.size() != (order.isPaid() ? 1 : 0)) {
      violations.add(
          EXACTLY_ONCE.createViolation("%s has unexpected shipments %s", order, shipments));
    } else if (order.state().equals("shipped")
        != activeShipments.stream().anyMatch(shipment -> shipment.state().equals("dispatched"))) {
      violations.add(
          FAULT_ISOLATION.createViolation("%s is out of sync with %s", order, activeShipments));
    }
  }
}
