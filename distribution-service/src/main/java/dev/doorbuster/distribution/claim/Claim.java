package dev.doorbuster.distribution.claim;

import dev.doorbuster.platform.persistence.VersionedEntity;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import java.time.Instant;
import java.util.UUID;

/**
 * A worker's lease on a set of shipments.
 *
 * <p>It is ACTIVE until {@code expiresAt}, and DONE once each shipment is dispatched, rejected or
 * released. A LAPSED claim with {@link OnLapse#HOLD} keeps its remaining shipments and can be
 * extended or released; with {@link OnLapse#REQUEUE} it has returned them to the queue permanently.
 */
@Entity
class Claim extends VersionedEntity {
  enum ExtendResult {
    EXTENDED,
    ALREADY_DONE,
    ALREADY_REQUEUED
  }

  enum State {
    ACTIVE,
    LAPSED,
    DONE
  }

  enum OnLapse {
    HOLD,
    REQUEUE
  }

  @Enumerated(EnumType.STRING)
  private State state;

  @Enumerated(EnumType.STRING)
  private OnLapse onLapse;

  private Instant createdAt;
  private Instant expiresAt;
  private int taken;
  private int remaining;

  protected Claim() {}

  Claim(UUID id, OnLapse onLapse, int leaseSeconds, int taken, Instant now) {
    super(id);
    this.state = taken == 0 ? State.DONE : State.ACTIVE;
    this.onLapse = onLapse;
    this.createdAt = now;
    this.expiresAt = now.plusSeconds(leaseSeconds);
    this.taken = taken;
    this.remaining = taken;
  }

  ExtendResult extendLease(int leaseSeconds, Instant now) {
    if (state == State.DONE) {
      return ExtendResult.ALREADY_DONE;
    }
    if (onLapse == OnLapse.REQUEUE && (state == State.LAPSED || isExpired(now))) {
      return ExtendResult.ALREADY_REQUEUED;
    }
    state = State.ACTIVE;
    expiresAt = now.plusSeconds(leaseSeconds);
    return ExtendResult.EXTENDED;
  }

  /**
   * Sets the state to LAPSED if the lease has expired. Returns true if the shipments must be
   * requeued.
   */
  boolean expireIfDue(Instant now) {
    if (!isExpired(now)) {
      return false;
    }
    state = State.LAPSED;
    if (onLapse == OnLapse.HOLD) {
      return false;
    }
    remaining = 0;
    return true;
  }

  void release() {
    completeShipments(remaining);
  }

  void completeShipments(int shipmentCount) {
    remaining -= shipmentCount;
    if (remaining == 0) {
      state = State.DONE;
    }
  }

  int getTaken() {
    return taken;
  }

  int getRemaining() {
    return remaining;
  }

  State getState() {
    return state;
  }

  OnLapse getOnLapse() {
    return onLapse;
  }

  Instant getCreatedAt() {
    return createdAt;
  }

  Instant getExpiresAt() {
    return expiresAt;
  }

  private boolean isExpired(Instant now) {
    return state == State.ACTIVE && !expiresAt.isAfter(now);
  }
}
