package dev.doorbuster.push.contact;

/** Why an address gets no message at all, not even a transactional one. */
public enum SuppressionReason {
  /** The address is undeliverable. A retry of a failed delivery lifts this. */
  BOUNCE,
  /** The recipient reported spam or replied STOP. Only subscribing again lifts this. */
  COMPLAINT
}
