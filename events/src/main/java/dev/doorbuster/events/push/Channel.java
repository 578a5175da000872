package dev.doorbuster.events.push;

/** A way to reach a user. */
public enum Channel {
  INBOX,
  EMAIL,
  SMS,
  APP
}
