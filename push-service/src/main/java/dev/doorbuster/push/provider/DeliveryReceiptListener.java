package dev.doorbuster.push.provider;

import java.util.function.Predicate;

/** Receives asynchronous delivery receipts for messages that a provider accepted. */
public interface DeliveryReceiptListener {
  /** A receipt can be duplicated, and can arrive before the send result is stored. */
  void onDelivered(String deliveryId);

  /**
   * Reports that the message was not delivered.
   *
   * @param shouldSuppress tests whether an address must be suppressed; a receipt can take hours,
   *     during which the contact's address may change
   */
  void onFailed(String deliveryId, String reason, Predicate<String> shouldSuppress);

  /**
   * Like {@link #onFailed}, for a recipient who opted out at an address that {@code isRecipient}.
   */
  void onOptedOut(String deliveryId, String reason, Predicate<String> isRecipient);
}
