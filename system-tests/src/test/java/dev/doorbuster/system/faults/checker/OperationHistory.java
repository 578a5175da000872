package dev.doorbuster.system.faults.checker;

import dev.doorbuster.system.faults.checker.ApiModel.Audit;
import dev.doorbuster.system.faults.checker.ApiModel.Entry;
import dev.doorbuster.system.faults.checker.ApiModel.Order;
import dev.doorbuster.system.faults.checker.ApiModel.Shipment;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * The responses that one run's clients received, and the mails that reached the mail server.
 * Clients retry each request until they get a definitive response, so no recorded outcome is
 * indeterminate.
 */
public final class OperationHistory {
  public record Payment(String orderId, long amount) {}

  public record ShipmentClaim(String claimId, String shipmentId) {}

  public record Mail(String deliveryId, Instant receivedAt) {}

  /**
   * An {@code observed} user count with its bounds: the users {@code acknowledged} before the query
   * started and the users {@code sent} before it returned.
   */
  public record CountObservation(long acknowledged, long observed, long sent) {}

  /** An interval in which push-service could send a mail and fail to record it. */
  public record DuplicateMailWindow(Instant from, Instant to) {}

  public final Map<String, Long> stockBySale = new ConcurrentHashMap<>();
  public final Collection<Entry> entries = new ConcurrentLinkedQueue<>();
  public final Collection<Audit> audits = new ConcurrentLinkedQueue<>();
  public final Collection<Order> orders = new ConcurrentLinkedQueue<>();
  public final Collection<Payment> payments = new ConcurrentLinkedQueue<>();
  public final Collection<ShipmentClaim> claims = new ConcurrentLinkedQueue<>();
  public final Collection<Shipment> dispatches = new ConcurrentLinkedQueue<>();
  public final Map<String, List<String>> audiencesByCampaign = new ConcurrentHashMap<>();
  public final Set<String> usersWithoutEmail = ConcurrentHashMap.newKeySet();
  public final Set<String> messageIds = ConcurrentHashMap.newKeySet();
  public final Collection<Mail> mails = new ConcurrentLinkedQueue<>();
  public final Collection<DuplicateMailWindow> duplicateMailWindows = new ConcurrentLinkedQueue<>();
  public final Set<String> activeUserIds = ConcurrentHashMap.newKeySet();
  public final Set<String> signedInUserIds = ConcurrentHashMap.newKeySet();
  public final Collection<CountObservation> countObservations = new ConcurrentLinkedQueue<>();
  public final Set<String> malformedPayloads = ConcurrentHashMap.newKeySet();

  /** Violations detected during the run, such as a 500 response or a slow recovery. */
  public final Collection<Violation> violations = new ConcurrentLinkedQueue<>();
}
