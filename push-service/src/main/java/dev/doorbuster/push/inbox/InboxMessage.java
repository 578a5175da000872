package dev.doorbuster.push.inbox;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** {@code id} is the row id of a delivery, or the campaign id of a broadcast. */
record InboxMessage(String id, @Nullable String subject, String text, Instant at, boolean read) {}
