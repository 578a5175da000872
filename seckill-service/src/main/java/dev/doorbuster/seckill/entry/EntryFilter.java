package dev.doorbuster.seckill.entry;

import org.jspecify.annotations.Nullable;

/** Selects entries by state and item. A null component matches every entry. */
public record EntryFilter(@Nullable EntryState state, @Nullable Integer itemIndex) {
  public static final EntryFilter ALL = new EntryFilter(null, null);

  /** Returns SQL to append to a {@code WHERE} clause. */
  String buildCondition() {
    var stateCondition =
        state == null
            ? ""
            : " AND state = %d AND withdrawn = %b"
                .formatted(state.getCode(), state == EntryState.WITHDRAWN);
    return stateCondition + (itemIndex == null ? "" : " AND item = " + itemIndex);
  }
}
