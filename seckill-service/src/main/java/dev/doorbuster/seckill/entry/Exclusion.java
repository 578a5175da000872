package dev.doorbuster.seckill.entry;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A user who may not enter a sale. {@code reason} is null once the user is erased. */
public record Exclusion(UUID id, String userId, @Nullable String reason, Instant excludedAt) {}
