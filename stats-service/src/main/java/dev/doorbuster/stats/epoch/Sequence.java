package dev.doorbuster.stats.epoch;

/** The rows of {@code write_sequence} that all processes share. The names are stored. */
public enum Sequence {
  /** Advances when a restore is detected, which invalidates every cache. */
  GENERATION,
  /** Advances when activity is deleted. */
  DELETION,
  /** Advances when a user is hidden from segments or listed again. */
  HIDDEN_USERS,
  /** Advances when a sign-in bitmap that contains today changes. */
  SIGN_INS,
  /** The rows of processes that are below this value have been deleted. */
  PURGE
}
