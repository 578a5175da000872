package dev.doorbuster.push.dispatch;

import static dev.doorbuster.platform.persistence.JdbcSupport.getNullableInstant;
import static dev.doorbuster.platform.persistence.JdbcSupport.toDateTime;
import static dev.doorbuster.platform.persistence.JdbcSupport.toNullableDateTime;

import dev.doorbuster.push.config.PushProperties;
import dev.doorbuster.push.delivery.DeliveryChannel;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A channel's circuit and rate limit, which all replicas share in {@code medium_gate}. */
@Component
public class ChannelCircuitBreaker {
  private static final Permits UNLIMITED = new Permits(Integer.MAX_VALUE, null, null, null);
  private static final Permits NONE = new Permits(0, null, null, null);

  /** Exceeds the poll interval, so that other sources can take each permit before a bulk source. */
  private static final Duration BULK_DELAY =
      DeliveryWorker.POLL_INTERVAL.multipliedBy(3).dividedBy(2);

  /**
   * The number of sends allowed now.
   *
   * @param nextProbeAt set if the send is a probe of a paused channel
   * @param excludedSource the failure source that must wait for the scheduled probe
   */
  record Permits(
      int count,
      @Nullable RateLimiter rateLimiter,
      @Nullable Instant nextProbeAt,
      @Nullable Integer excludedSource) {

    boolean isProbe() {
      return nextProbeAt != null;
    }

    boolean allowsSource(int failureSource) {
      return excludedSource == null || excludedSource != failureSource;
    }
  }

  private final JdbcClient jdbc;
  private final PushProperties properties;

  ChannelCircuitBreaker(JdbcClient jdbc, PushProperties properties) {
    this.jdbc = jdbc;
    this.properties = properties;
  }

  public ChannelCircuit getCircuit(DeliveryChannel channel) {
    return selectCircuit(channel, "");
  }

  ChannelCircuit getCircuitForUpdate(DeliveryChannel channel) {
    return selectCircuit(channel, " FOR UPDATE");
  }

  /** Locks the channel's row if it is paused or rate limited. Requires a transaction. */
  Permits acquirePermits(DeliverySource.Limits limits, Instant now) {
    var circuit =
        limits.ratePerSecond().isPresent()
            ? getCircuitForUpdate(limits.channel())
            : getCircuit(limits.channel());
    if (circuit.isThrottled(now)) {
      return NONE;
    }
    if (circuit.isOpen()) {
      return acquireProbePermit(getCircuitForUpdate(limits.channel()), now);
    }
    if (limits.ratePerSecond().isEmpty()) {
      return UNLIMITED;
    }
    var asOf = limits.bulk() ? now.minus(BULK_DELAY) : now;
    var limiter =
        RateLimiter.restore(limits.ratePerSecond().getAsInt(), circuit.nextPermitAt, asOf);
    return new Permits(limiter.getAvailablePermits(asOf), limiter, null, null);
  }

  private Permits acquireProbePermit(ChannelCircuit circuit, Instant now) {
    if (circuit.probeAt == null) {
      return NONE;
    }
    if (circuit.probeAt.isAfter(now)) {
      return circuit.failureSource == null
          ? NONE
          : new Permits(1, null, circuit.probeAt, circuit.failureSource);
    }
    var pauseDuration = Duration.between(Objects.requireNonNull(circuit.pausedAt), now);
    return new Permits(1, null, now.plus(calculateProbeDelay(pauseDuration)), null);
  }

  /** Grows with {@code pauseDuration}, so that a short outage causes a short pause. */
  Duration calculateProbeDelay(Duration pauseDuration) {
    long delayMillis = Math.max(properties.firstRetry().toMillis(), pauseDuration.toMillis() / 2);
    return Duration.ofMillis(Math.min(delayMillis, properties.probeInterval().toMillis()));
  }

  /** Must run in the transaction that acquired {@code permits}. */
  void consumePermits(DeliveryChannel channel, Permits permits, int usedCount) {
    if (permits.rateLimiter != null) {
      updateRow(
          channel,
          "next_permit_at = ?",
          toDateTime(permits.rateLimiter.getNextPermitAt(usedCount)));
    } else if (permits.excludedSource != null && usedCount > 0) {
      updateRow(channel, "failure_source = NULL");
    } else if (permits.nextProbeAt != null && usedCount > 0) {
      updateRow(channel, "probe_at = ?", toDateTime(permits.nextProbeAt));
    }
  }

  /** Must run in the transaction that called {@link #getCircuitForUpdate}. */
  void saveCircuit(DeliveryChannel channel, ChannelCircuit circuit) {
    updateRow(
        channel,
        """
        reason = ?, paused_at = ?, probe_at = ?, throttled_until = ?, accepted_at = ?,
        failure_count = ?, failure_source = ?\
        """,
        circuit.reason,
        toNullableDateTime(circuit.pausedAt),
        toNullableDateTime(circuit.probeAt),
        toNullableDateTime(circuit.throttledUntil),
        toNullableDateTime(circuit.acceptedAt),
        circuit.failureCount,
        circuit.failureSource);
  }

  public void resumeChannel(DeliveryChannel channel) {
    updateRow(
        channel,
        "reason = NULL, paused_at = NULL, probe_at = NULL, throttled_until = NULL, failure_count = 0");
  }

  private void updateRow(DeliveryChannel channel, String assignments, @Nullable Object... values) {
    var sql = "UPDATE medium_gate SET " + assignments + " WHERE medium = ?";
    jdbc.sql(sql).params(Arrays.asList(values)).param(channel.name()).update();
  }

  private ChannelCircuit selectCircuit(DeliveryChannel channel, String lockClause) {
    return jdbc.sql("SELECT * FROM medium_gate WHERE medium = ?" + lockClause)
        .param(channel.name())
        .query((row, _) -> {
          var circuit = new ChannelCircuit();
          circuit.reason = row.getString("reason");
          circuit.pausedAt = getNullableInstant(row, "paused_at");
          circuit.probeAt = getNullableInstant(row, "probe_at");
          circuit.nextPermitAt = getNullableInstant(row, "next_permit_at");
          circuit.throttledUntil = getNullableInstant(row, "throttled_until");
          circuit.acceptedAt = getNullableInstant(row, "accepted_at");
          circuit.failureCount = row.getInt("failure_count");
          circuit.failureSource = row.getObject("failure_source", Integer.class);
          return circuit;
        })
        .single();
  }
}
