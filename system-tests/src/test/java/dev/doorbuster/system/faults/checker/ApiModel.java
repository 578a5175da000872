package dev.doorbuster.system.faults.checker;

import java.time.Instant;
import java.util.List;

/** The fields of API responses that the invariant checker reads. */
public final class ApiModel {
  private ApiModel() {}

  public record Entry(
      String saleId, String userId, int quantity, String state, Instant enteredAt, String orderId) {
    public String formatKey() {
      return userId + " in " + saleId;
    }

    boolean holdsStock() {
      return state.equals("won") || state.equals("paid");
    }

    boolean hasWon() {
      return holdsStock() || state.equals("released");
    }
  }

  public record Audit(
      String saleId, long stock, long available, long held, long sold, boolean balanced) {}

  public record Item(int quantity) {}

  public record Order(
      String id,
      String userId,
      String saleId,
      String reference,
      String state,
      List<Item> items,
      long total,
      long refundDue,
      Instant paidAt) {
    /**
     * Identifies the entry or idempotency key that created the order. The workload uses {@code
     * reference} as the key.
     */
    String formatOrigin() {
      return saleId == null ? "idempotency key " + reference : userId + " in " + saleId;
    }

    boolean isExpiredOrCancelled() {
      return state.equals("expired") || state.equals("cancelled");
    }

    boolean isPaid() {
      return paidAt != null && !isExpiredOrCancelled();
    }
  }

  public record Shipment(String id, String orderId, String state, String trackingNumber) {}

  public record Campaign(String id, String state, long total) {}

  public record Delivery(
      String id,
      String userId,
      String channel,
      String state,
      int attempts,
      String campaignId,
      String orderId,
      String messageId,
      String template) {}
}
