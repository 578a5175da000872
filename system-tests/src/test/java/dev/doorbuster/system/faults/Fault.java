package dev.doorbuster.system.faults;

import java.time.Duration;
import java.util.Set;

/**
 * A fault that affects one service, the database, Redis or Kafka.
 *
 * @param injector injects the fault and returns its recovery actions
 */
record Fault(String name, String target, Set<Trait> traits, Injector injector) {
  static final String DATABASE = "database";
  static final String REDIS = "redis";
  static final String KAFKA = "kafka";

  enum Trait {
    /** The target is completely unavailable until the fault ends. */
    OUTAGE,
    /** The fault lasts longer than any lease. */
    OUTLASTS_LEASES,
    /** The fault lasts until every client's retries have backed off or been exhausted. */
    OUTLASTS_RETRIES,
    /** Recovery starts a JVM. */
    RESTART,
    /**
     * Another replica must take over the target's work, which requires a healthy database and
     * Kafka.
     */
    FAILOVER,
    /** A mail may be sent without its delivery being recorded. */
    MAY_DUPLICATE_MAIL
  }

  interface Injector {
    Recovery inject();
  }

  /**
   * @param endFault ends the fault; recovery time is measured from its return
   * @param restoreRedundancy restarts a component that recovery must not depend on, such as one
   *     replica
   */
  record Recovery(Runnable endFault, Runnable restoreRedundancy) {
    static final Recovery NONE = new Recovery(() -> {}, () -> {});

    static Recovery ofEndFault(Runnable endFault) {
      return new Recovery(endFault, () -> {});
    }

    static Recovery ofRestoreRedundancy(Runnable restoreRedundancy) {
      return new Recovery(() -> {}, restoreRedundancy);
    }
  }

  boolean hasTrait(Trait trait) {
    return traits.contains(trait);
  }

  /** The longest leases, for mail delivery and for a consumer, are 6 s each. */
  Duration getDuration() {
    return Duration.ofSeconds(
        hasTrait(Trait.OUTLASTS_RETRIES) ? 45 : hasTrait(Trait.OUTLASTS_LEASES) ? 8 : 2);
  }

  boolean conflictsWith(Fault other) {
    return target.equals(other.target)
        || preventsFailoverIn(other)
        || other.preventsFailoverIn(this);
  }

  private boolean preventsFailoverIn(Fault other) {
    return other.hasTrait(Trait.FAILOVER)
        && (target.equals(DATABASE) || (target.equals(KAFKA) && hasTrait(Trait.OUTAGE)));
  }

  @Override
  public String toString() {
    return name;
  }
}
