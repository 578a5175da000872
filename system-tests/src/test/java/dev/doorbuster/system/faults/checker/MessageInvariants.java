package dev.doorbuster.system.faults.checker;

import static dev.doorbuster.system.faults.checker.Guarantee.COMPLETE_DELIVERY;
import static dev.doorbuster.system.faults.checker.Guarantee.DURABILITY;
import static dev.doorbuster.system.faults.checker.InvariantChecker.indexBy;

import dev.doorbuster.system.faults.checker.ApiModel.Campaign;
import dev.doorbuster.system.faults.checker.ApiModel.Delivery;
import dev.doorbuster.system.faults.checker.ApiModel.Order;
import dev.doorbuster.system.faults.checker.OperationHistory.Mail;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Verifies deliveries against the expected recipients and the received mails. */
record MessageInvariants(
    OperationHistory history, SystemSnapshot snapshot, List<Violation> violations) {
  /** Whether these are sent depends on the timing of a payment. */
  private static final Set<String> OPTIONAL_TEMPLATES =
      Set.of("payment-reminder", "refund-due", "refund-sent");

  void checkAll() {
    var campaignsById = indexBy(snapshot.campaigns, Campaign::id);
    var deliveriesByCampaign = indexBy(snapshot.deliveries, Delivery::campaignId);
    history.audiencesByCampaign.forEach((id, audience) ->
        checkCampaign(id, audience, campaignsById.apply(id), deliveriesByCampaign.apply(id)));
    var deliveriesByOrder = indexBy(snapshot.deliveries, Delivery::orderId);
    snapshot.orders.forEach(
        order -> checkOrderNotifications(order, deliveriesByOrder.apply(order.id())));
    var deliveriesByMessage = indexBy(snapshot.deliveries, Delivery::messageId);
    for (var id : history.messageIds) {
      if (deliveriesByMessage.apply(id).size() != 1) {
        violations.add(
            DURABILITY.createViolation(
                "message %s must have one delivery, but has %s",
                id, deliveriesByMessage.apply(id)));
      }
    }
    var mailsByDelivery = indexBy(history.mails, Mail::deliveryId);
    snapshot.deliveries.forEach(
        delivery -> checkDeliveryOutcome(delivery, mailsByDelivery.apply(delivery.id())));
    var deliveries = indexBy(snapshot.deliveries, Delivery::id);
    for (var mail : history.mails) {
      if (deliveries.apply(mail.deliveryId()).isEmpty()) {
        violations.add(COMPLETE_DELIVERY.createViolation("no delivery matches %s", mail));
      }
    }
  }

  private void checkCampaign(
      String id,
      List<String> audience,
      List<Campaign> persistedCampaigns,
      List<Delivery> deliveries) {
    if (!persistedCampaigns.equals(List.of(new Campaign(id, "finished", audience.size())))) {
      violations.add(
          COMPLETE_DELIVERY.createViolation(
              "campaign %s must be finished with %d recipients, but is %s",
              id, audience.size(), persistedCampaigns));
    }
    var deliveriesByUser = indexBy(deliveries, Delivery::userId);
    for (var userId : audience) {
      int count = deliveriesByUser.apply(userId).size();
      if (count != 1) {
        violations.add(
            COMPLETE_DELIVERY.createViolation(
                "campaign %s has %d deliveries to %s", id, count, userId));
      }
    }
  }

  private void checkOrderNotifications(Order order, List<Delivery> deliveries) {
    var expectedTemplates = new ArrayList<String>();
    if (order.saleId() != null) {
      expectedTemplates.add("sale-won");
    }
    if (order.paidAt() != null) {
      expectedTemplates.add("order-paid");
    }
    if (order.isExpiredOrCancelled() || order.state().equals("shipped")) {
      expectedTemplates.add("order-" + order.state());
    }
    for (var channel : List.of("inbox", "email")) {
      var sentTemplates =
          indexBy(deliveries, Delivery::channel).apply(channel).stream()
              .map(Delivery::template)
              .filter(template -> !OPTIONAL_TEMPLATES.contains(template))
              .toList();
      if (sentTemplates.size() != expectedTemplates.size()
          || !sentTemplates.containsAll(expectedTemplates)) {
        violations.add(
            COMPLETE_DELIVERY.createViolation(
                "order %s must have templates %s on channel %s, but has %s",
                order.id(), expectedTemplates, channel, sentTemplates));
      }
    }
  }

  private void checkDeliveryOutcome(Delivery delivery, List<Mail> mails) {
    boolean valid =
        switch (delivery.state()) {
          case "delivered" -> delivery.channel().equals("inbox");
          case "accepted" -> !mails.isEmpty();
          case "suppressed" -> history.usersWithoutEmail.contains(delivery.userId());
          // Faults interrupted both the first attempt and the single retry.
          case "unknown" -> delivery.attempts() > 1 && !history.duplicateMailWindows.isEmpty();
          // A request for payment expires once its order no longer awaits payment.
          case "cancelled" ->
              delivery.channel().equals("email")
                  && Arrays.asList("sale-won", "payment-reminder").contains(delivery.template());
          default -> false;
        };
    if (!valid) {
      violations.add(
          COMPLETE_DELIVERY.createViolation("%d mails arrived for %s", mails.size(), delivery));
    }
    if (mails.size() > 2 || (mails.size() == 2 && !isInDuplicateWindow(mails.getFirst()))) {
      violations.add(
          COMPLETE_DELIVERY.createViolation(
              "duplicate mails %s of %s are not explained by a fault", mails, delivery));
    }
  }

  private boolean isInDuplicateWindow(Mail mail) {
    return history.duplicateMailWindows.stream()
        .anyMatch(window ->
            mail.receivedAt().isAfter(window.from()) && mail.receivedAt().isBefore(window.to()));
  }
}
