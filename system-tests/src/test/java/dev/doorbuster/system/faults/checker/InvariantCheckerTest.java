package dev.doorbuster.system.faults.checker;

import static dev.doorbuster.system.faults.checker.Guarantee.COMPLETE_DELIVERY;
import static dev.doorbuster.system.faults.checker.Guarantee.DURABILITY;
import static dev.doorbuster.system.faults.checker.Guarantee.EXACTLY_ONCE;
import static dev.doorbuster.system.faults.checker.Guarantee.EXACT_COUNTS;
import static dev.doorbuster.system.faults.checker.Guarantee.FAULT_ISOLATION;
import static dev.doorbuster.system.faults.checker.Guarantee.NO_OVERSELL;
import static dev.doorbuster.system.faults.checker.Guarantee.NO_UNDERSELL;
import static dev.doorbuster.system.faults.checker.Guarantee.PAYMENT_ACCOUNTING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.system.faults.checker.ApiModel.Audit;
import dev.doorbuster.system.faults.checker.ApiModel.Campaign;
import dev.doorbuster.system.faults.checker.ApiModel.Delivery;
import dev.doorbuster.system.faults.checker.ApiModel.Entry;
import dev.doorbuster.system.faults.checker.ApiModel.Item;
import dev.doorbuster.system.faults.checker.ApiModel.Order;
import dev.doorbuster.system.faults.checker.ApiModel.Shipment;
import dev.doorbuster.system.faults.checker.OperationHistory.CountObservation;
import dev.doorbuster.system.faults.checker.OperationHistory.DuplicateMailWindow;
import dev.doorbuster.system.faults.checker.OperationHistory.Mail;
import dev.doorbuster.system.faults.checker.OperationHistory.Payment;
import dev.doorbuster.system.faults.checker.OperationHistory.ShipmentClaim;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Each test introduces one violation into a valid run, in which user {@code ann} buys the only unit
 * and user {@code bob} receives a campaign.
 */
class InvariantCheckerTest {
  private static final Instant NOON = Instant.parse("2030-01-01T12:00:00Z");

  private final OperationHistory history = new OperationHistory();
  private final SystemSnapshot snapshot = new SystemSnapshot();

  @BeforeEach
  void recordValidRun() {
    List.of("visited", "sign_in", "ordered", "paid")
        .forEach(event -> snapshot.userIdsByEvent.put(event, new ArrayList<>()));
    history.stockBySale.put("mugs", 1L);
    snapshot.audits.add(new Audit("mugs", 1, 0, 0, 1, true));
    recordPurchase("ann");
    history.audiencesByCampaign.put("news", List.of("bob"));
    snapshot.campaigns.add(new Campaign("news", "finished", 1));
    recordDelivery(new Delivery("to-bob", "bob", "email", "accepted", 1, "news", null, null, null));
  }

  @Test
  void validRunHasNoViolations() {
    assertThat(InvariantChecker.findViolations(history, snapshot)).isEmpty();
  }

  @Test
  void detectsOversellDespiteBalancedAudit() {
    recordPurchase("cat");
    assertViolation(NO_OVERSELL, "mugs");
  }

  @Test
  void detectsTransientOversell() {
    history.audits.add(new Audit("mugs", 1, 0, 1, 1, true));
    assertViolation(NO_OVERSELL, "mugs");
  }

  @Test
  void detectsLostStockUnit() {
    history.stockBySale.put("mugs", 2L);
    snapshot.audits.set(0, new Audit("mugs", 2, 0, 0, 1, true));
    assertViolation(NO_UNDERSELL, "mugs");
  }

  @Test
  void detectsLostEntry() {
    snapshot.entries.clear();
    assertViolation(DURABILITY, "ann");
  }

  @Test
  void detectsLostOrder() {
    snapshot.orders.clear();
    assertViolation(DURABILITY, "order-ann");
  }

  @Test
  void detectsDuplicateOrderForOneWin() {
    snapshot.orders.add(createPaidOrder("duplicate", "ann"));
    assertViolation(EXACTLY_ONCE, "[order-ann, duplicate]");
  }

  @Test
  void detectsDuplicateShipment() {
    snapshot.shipments.add(new Shipment("duplicate", "order-ann", "pending", null));
    assertViolation(EXACTLY_ONCE, "duplicate");
  }

  @Test
  void detectsShipmentInTwoClaims() {
    history.claims.addAll(
        List.of(
            new ShipmentClaim("first", "shipment-ann"), new ShipmentClaim("next", "shipment-ann")));
    assertViolation(EXACTLY_ONCE, "shipment-ann");
  }

  @Test
  void detectsUnaccountedPayment() {
    history.payments.add(new Payment("order-ann", 500));
    assertViolation(PAYMENT_ACCOUNTING, "order-ann");
  }

  @Test
  void detectsSkippedRecipientDespiteCorrectCampaignTotal() {
    history.audiencesByCampaign.put("news", List.of("bob", "dan"));
    snapshot.campaigns.set(0, new Campaign("news", "finished", 2));
    assertViolation(COMPLETE_DELIVERY, "dan");
  }

  @Test
  void detectsMailRecordedButNotSent() {
    history.mails.removeIf(mail -> mail.deliveryId().equals("to-bob"));
    assertViolation(COMPLETE_DELIVERY, "to-bob");
  }

  @Test
  void allowsOneDuplicateMailOnlyIfInFlightDuringFault() {
    history.mails.add(new Mail("to-bob", NOON.plusSeconds(30)));
    history.duplicateMailWindows.add(
        new DuplicateMailWindow(NOON.plusSeconds(10), NOON.plusSeconds(40)));
    assertViolation(COMPLETE_DELIVERY, "to-bob");

    history.duplicateMailWindows.add(
        new DuplicateMailWindow(NOON.minusSeconds(1), NOON.plusSeconds(1)));
    assertThat(InvariantChecker.findViolations(history, snapshot)).isEmpty();

    history.mails.add(new Mail("to-bob", NOON.plusSeconds(60)));
    assertViolation(COMPLETE_DELIVERY, "to-bob");
  }

  @Test
  void detectsWrongMemberDespiteCorrectCount() {
    history.activeUserIds.add("007");
    snapshot.userIdsByEvent.get("visited").add("7");
    assertViolation(EXACT_COUNTS, "007");
  }

  @Test
  void detectsReadThatMissesAcknowledgedWrite() {
    history.countObservations.add(new CountObservation(5, 4, 6));
    assertViolation(EXACT_COUNTS, "observed=4");
  }

  @Test
  void detectsOrderStateStaleAfterDispatch() {
    snapshot.shipments.set(0, new Shipment("shipment-ann", "order-ann", "dispatched", "JD1"));
    assertViolation(FAULT_ISOLATION, "order-ann");
  }

  @Test
  void detectsParkedValidEvent() {
    snapshot.parkedPayloadsByService.put("stats", List.of("a valid event"));
    assertViolation(DURABILITY, "a valid event");
  }

  private void assertViolation(Guarantee guarantee, String expectedEvidence) {
    assertThat(InvariantChecker.findViolations(history, snapshot))
        .anyMatch(violation ->
            violation.guarantee() == guarantee && violation.evidence().contains(expectedEvidence));
  }

  private void recordPurchase(String userId) {
    var order = createPaidOrder("order-" + userId, userId);
    history.entries.add(new Entry("mugs", userId, 1, "won", NOON, null));
    history.orders.add(order);
    history.payments.add(new Payment(order.id(), 500));
    snapshot.entries.add(new Entry("mugs", userId, 1, "paid", NOON, order.id()));
    snapshot.orders.add(order);
    snapshot.shipments.add(new Shipment("shipment-" + userId, order.id(), "pending", null));
    snapshot.userIdsByEvent.get("ordered").add(userId);
    snapshot.userIdsByEvent.get("paid").add(userId);
    for (var template : List.of("sale-won", "order-paid")) {
      var id = userId + template;
      recordDelivery(
          new Delivery(id + 1, userId, "inbox", "delivered", 0, null, order.id(), id, template));
      recordDelivery(
          new Delivery(id + 2, userId, "email", "accepted", 1, null, order.id(), id, template));
    }
  }

  private void recordDelivery(Delivery delivery) {
    snapshot.deliveries.add(delivery);
    if (delivery.channel().equals("email")) {
      history.mails.add(new Mail(delivery.id(), NOON));
    }
  }

  private static Order createPaidOrder(String id, String userId) {
    return new Order(id, userId, "mugs", null, "paid", List.of(new Item(1)), 500, 0, NOON);
  }
}
