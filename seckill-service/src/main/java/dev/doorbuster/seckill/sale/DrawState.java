package dev.doorbuster.seckill.sale;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The progress and the proof of a sale's draw. Bytes are lower-case hex.
 *
 * @param cursor the last rank or position that {@code phase} has processed
 * @param seal null until the list is sealed, and permanently if the sale was closed before that
 * @param beacon the randomness of the round that {@code seal} names, once it is fetched
 * @param delayReason why the last attempt to fetch the beacon failed
 */
public record DrawState(
    Phase phase,
    long cursor,
    String secret,
    @Nullable Seal seal,
    @Nullable String beacon,
    @Nullable String delayReason) {

  /** The steps of a draw, in order. */
  public enum Phase {
    OPEN,
    /** Redis rejects new entries, and its queue is still being persisted. */
    DRAINING,
    /** The list is final, and is being hashed. */
    SEALING,
    AWAITING_BEACON,
    /** Winners and waitlisted entries are being stored in rank order. */
    ALLOCATING,
    MARKING_LOSERS,
    /** The sale is open again, while the losers' events are published. */
    NOTIFYING,
    FINISHED;

    public boolean isBefore(Phase other) {
      return compareTo(other) < 0;
    }
  }

  /** What the draw is committed to before its seed is known. {@code stock} is by item index. */
  public record Seal(
      String listHash, long entryCount, List<Long> stock, @Nullable Long beaconRound) {}

  static DrawState create() {
    return new DrawState(Phase.OPEN, 0, RandomHex.generate(32), null, null, null);
  }

  public DrawState withPhase(Phase next) {
    return new DrawState(next, 0, secret, seal, beacon, null);
  }

  public DrawState withCursor(long next) {
    return new DrawState(phase, next, secret, seal, beacon, null);
  }

  public DrawState withSeal(Seal next) {
    var nextPhase = next.beaconRound() == null ? Phase.ALLOCATING : Phase.AWAITING_BEACON;
    return new DrawState(nextPhase, 0, secret, next, null, null);
  }

  public DrawState withBeacon(String randomness) {
    return new DrawState(Phase.ALLOCATING, 0, secret, seal, randomness, null);
  }

  public DrawState withDelayReason(String reason) {
    return new DrawState(phase, cursor, secret, seal, beacon, reason);
  }
}
