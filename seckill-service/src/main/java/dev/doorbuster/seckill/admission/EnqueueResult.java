package dev.doorbuster.seckill.admission;

import dev.doorbuster.seckill.redis.QueuedEntry;
import org.jspecify.annotations.Nullable;

/** The result of {@code admit.lua} for one entry. */
public sealed interface EnqueueResult
    permits EnqueueResult.Enqueued,
        EnqueueResult.Duplicate,
        EnqueueResult.StateMismatch,
        Rejection {
  record Enqueued(QueuedEntry entry) implements EnqueueResult {}

  /** The user has entered before. {@code original} is null if a rebuild restored the user since. */
  record Duplicate(@Nullable QueuedEntry original) implements EnqueueResult {}

  /** The Redis state is missing, is being rebuilt, or has another revision of the terms. */
  record StateMismatch() implements EnqueueResult {}
}
