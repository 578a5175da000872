package dev.doorbuster.seckill.entry;

/** An entry's state. Transitions are monotonic, so events may arrive in any order. */
public enum EntryState {
  /** In the Redis queue. This state is never persisted. */
  QUEUED(0),
  /** In a draw that has not been drawn. */
  ENTERED(6),
  WON(1),
  PAID(2),
  WAITLISTED(3),
  RELEASED(4),
  LOST(5),
  /** Stored as {@link #LOST} with the flag {@code withdrawn}. */
  WITHDRAWN(5);

  private final int code;

  EntryState(int code) {
    this.code = code;
  }

  /** Returns the value of the {@code state} column. */
  public int getCode() {
    return code;
  }

  /** Whether the entry holds nothing and never will, so that its user may make another attempt. */
  public boolean isFinal() {
    return this == RELEASED || this == LOST || this == WITHDRAWN;
  }

  public boolean isWithdrawable() {
    return this == ENTERED || this == WAITLISTED;
  }

  public static EntryState fromColumns(int code, boolean withdrawn) {
    if (withdrawn) {
      return WITHDRAWN;
    }
    for (var state : values()) {
      if (state.code == code) {
        return state;
      }
    }
    throw new IllegalArgumentException("unknown entry state " + code);
  }
}
