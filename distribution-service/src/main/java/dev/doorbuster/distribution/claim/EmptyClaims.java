package dev.doorbuster.distribution.claim;

import dev.doorbuster.platform.idempotency.IdempotencyKey;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * A claim on an empty queue is not stored, so that idle polling writes no rows. Its id is a UUIDv8
 * that encodes the request, so it can still be read, and a retry gets the same id.
 */
final class EmptyClaims {

  private static final int UUID_VERSION = 8;
  private static final long VARIANT_BIT = 1L << 63;

  private EmptyClaims() {}

  /** The high half holds a hash of {@code key} and {@code onLapse}; the low half, the lease. */
  static UUID createId(IdempotencyKey key, CreateClaimRequest request) {
    long hash = ByteBuffer.wrap(DigestUtils.sha256(key.value())).getLong();
    long requeueBit = request.resolveOnLapse() == Claim.OnLapse.REQUEUE ? 1 : 0;
    return new UUID(
        (hash << 16) | ((long) UUID_VERSION << 12) | requeueBit,
        VARIANT_BIT | request.resolveLeaseSeconds());
  }

  /** Returns a new DONE claim, dated {@code now}, if {@code id} is from {@link #createId}. */
  static Optional<Claim> findById(UUID id, Instant now) {
    if (id.version() != UUID_VERSION) {
      return Optional.empty();
    }
    var onLapse =
        (id.getMostSignificantBits() & 1) == 1 ? Claim.OnLapse.REQUEUE : Claim.OnLapse.HOLD;
    return Optional.of(new Claim(id, onLapse, (int) id.getLeastSignificantBits(), 0, now));
  }
}
