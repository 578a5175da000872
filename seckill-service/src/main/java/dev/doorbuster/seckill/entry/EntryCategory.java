package dev.doorbuster.seckill.entry;

import org.jspecify.annotations.Nullable;

/** What a counter counts: a persisted state, with {@code WON} split in two, or a rejection. */
public enum EntryCategory {
  ENTERED(EntryState.ENTERED),
  WON_WITHOUT_ORDER(EntryState.WON),
  WON(EntryState.WON),
  PAID(EntryState.PAID),
  WAITLISTED(EntryState.WAITLISTED),
  RELEASED(EntryState.RELEASED),
  LOST(EntryState.LOST),
  WITHDRAWN(EntryState.WITHDRAWN),
  /** A {@code sold_out} response, which has no entry. */
  SOLD_OUT(null);

  private final @Nullable EntryState state;

  EntryCategory(@Nullable EntryState state) {
    this.state = state;
  }

  public @Nullable EntryState getState() {
    return state;
  }

  public static EntryCategory of(EntryState state, boolean ordered) {
    return state == EntryState.WON && !ordered ? WON_WITHOUT_ORDER : valueOf(state.name());
  }
}
