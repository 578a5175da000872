package dev.doorbuster.push.dispatch;

import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.platform.persistence.TransactionHooks;
import dev.doorbuster.push.config.PushProperties;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryChannel;
import dev.doorbuster.push.delivery.DeliveryRepository;
import dev.doorbuster.push.delivery.FailurePolicy;
import dev.doorbuster.push.delivery.FailurePolicy.Scope;
import dev.doorbuster.push.delivery.RetryPolicy;
import dev.doorbuster.push.provider.SendResult;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/**
 * The result transaction of {@link DeliveryWorker}. It updates the circuit, then the deliveries.
 */
@Service
class DeliveryResultService {
  private static final Logger log = LoggerFactory.getLogger(DeliveryResultService.class);

  /** {@code isolated} is determined before the batch changes the circuit. */
  private record Completion(Delivery delivery, DeliveryAttempt attempt, boolean isolated) {}

  private final ChannelCircuitBreaker circuitBreaker;
  private final DeliveryRepository deliveries;
  private final PushProperties properties;

  DeliveryResultService(
      ChannelCircuitBreaker circuitBreaker,
      DeliveryRepository deliveries,
      PushProperties properties) {
    this.circuitBreaker = circuitBreaker;
    this.deliveries = deliveries;
    this.properties = properties;
  }

  /**
   * Records completed attempts.
   *
   * @param attempts the attempts by delivery id
   * @param acceptedAt when the worker's last accepted send completed
   */
  @RetryableTransactional
  void recordResults(
      DeliveryChannel channel,
      Map<Long, DeliveryAttempt> attempts,
      Instant acceptedAt,
      Instant now) {
    boolean affectsCircuit = affectsCircuit(channel, attempts);
    var circuit =
        affectsCircuit ? circuitBreaker.getCircuitForUpdate(channel) : new ChannelCircuit();
    circuit.advanceAcceptedAt(acceptedAt);
    var locked = deliveries.findAllByIdForUpdate(List.copyOf(attempts.keySet()));
    var completions =
        locked.stream()
            .map(each ->
                new Completion(
                    each,
                    Objects.requireNonNull(attempts.get(each.getId())),
                    circuit.isIsolated(each)))
            .toList();
    if (affectsCircuit) {
      updateCircuit(channel, circuit, completions, now);
    }
    var policy = new FailurePolicy(RetryPolicy.forChannel(channel, properties));
    for (var each : completions) {
      var attempt = each.attempt;
      var result = attempt.result;
      if (result != null) {
        boolean inOutage = circuit.isOpen() || attempt.probe;
        var scope = inOutage ? Scope.CHANNEL : each.isolated ? Scope.DELIVERY : Scope.UNDETERMINED;
        // Recorded even if this failure opened the circuit, so that it does not open it again.
        if (each.isolated && result instanceof SendResult.AmbiguousFailure) {
          each.delivery.countIsolatedFailure();
        }
        policy.applyResult(each.delivery, attempt.number, attempt.claimedAt, result, scope, now);
      } else if (each.delivery.isHeldBy(attempt.number)) {
        each.delivery.releaseClaim();
      }
    }
    deliveries.saveAll(locked);
  }

  /** Webhooks have no common provider, and so no circuit. */
  private boolean affectsCircuit(DeliveryChannel channel, Map<Long, DeliveryAttempt> attempts) {
    return channel != DeliveryChannel.WEBHOOK
        && (attempts.values().stream()
                .anyMatch(each -> each.probe || getFailureReason(each.result) != null)
            || circuitBreaker.getCircuit(channel).failureCount > 0);
  }

  private void updateCircuit(
      DeliveryChannel channel, ChannelCircuit circuit, List<Completion> completions, Instant now) {
    boolean wasOpen = circuit.isOpen();
    var accepted =
        completions.stream()
            .filter(each -> each.attempt.result instanceof SendResult.Accepted)
            .toList();
    accepted.forEach(each -> circuit.recordSuccess(each.attempt.probe));
    for (var each : completions) {
      var result = each.attempt.result;
      var reason = getFailureReason(result);
      boolean channelWide = false;
      if (result instanceof SendResult.Retry retry && retry.channelWide()) {
        circuit.throttle(retry.minDelay(), now);
        channelWide = true;
      }
      boolean isPoison = !channelWide && each.isolated && each.delivery.hasIsolatedFailure();
      if (reason == null || isPoison) {
        continue;
      }
      if (result instanceof SendResult.AccountError) {
        circuit.recordFailure(each.delivery);
        circuit.open(reason, now, properties.probeInterval());
      } else if (accepted.isEmpty()) {
        circuit.recordFailure(each.delivery);
        if (circuit.isOpen() || circuit.failureCount >= ChannelCircuit.FAILURE_THRESHOLD) {
          circuit.open(reason, now, circuitBreaker.calculateProbeDelay(Duration.ZERO));
        }
      }
    }
    circuitBreaker.saveCircuit(channel, circuit);
    if (circuit.isOpen() != wasOpen) {
      TransactionHooks.afterCommit(() -> logTransition(channel, circuit));
    }
  }

  /** Returns null unless {@code result} may be a failure of the whole channel. */
  private static @Nullable String getFailureReason(@Nullable SendResult result) {
    return switch (result) {
      case SendResult.AmbiguousFailure failure -> failure.reason();
      case SendResult.Retry retry when retry.channelWide() -> retry.reason();
      case null, default -> null;
    };
  }

  private static void logTransition(DeliveryChannel channel, ChannelCircuit circuit) {
    if (circuit.isOpen()) {
      log.warn("The {} channel is paused: {}", channel.wireName(), circuit.reason);
    } else {
      log.info("The {} channel has resumed", channel.wireName());
    }
  }
}
