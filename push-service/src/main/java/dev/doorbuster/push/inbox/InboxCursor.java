package dev.doorbuster.push.inbox;

import dev.doorbuster.platform.paging.CursorPageRequest;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;

/** A position in an inbox. A broadcast has no delivery row, so its {@code deliveryId} is 0. */
record InboxCursor(Instant at, long deliveryId) {
  static final InboxCursor START = new InboxCursor(Instant.parse("9999-01-01T00:00:00Z"), 0);
  static final Comparator<InboxCursor> NEWEST_FIRST =
      Comparator.comparing(InboxCursor::at).thenComparingLong(InboxCursor::deliveryId).reversed();

  static InboxCursor parse(String text) {
    if (!text.matches("\\d{1,17}-\\d{1,18}")) {
      throw CursorPageRequest.invalidCursor();
    }
    var parts = text.split("-", 2);
    var at = Instant.EPOCH.plus(Long.parseLong(parts[0]), ChronoUnit.MICROS);
    return new InboxCursor(at, Long.parseLong(parts[1]));
  }

  String format() {
    return ChronoUnit.MICROS.between(Instant.EPOCH, at) + "-" + deliveryId;
  }
}
