package dev.doorbuster.push.channel;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.push.delivery.DeliveryChannel;
import dev.doorbuster.push.delivery.DeliveryQueryRepository;
import dev.doorbuster.push.dispatch.ChannelCircuitBreaker;
import dev.doorbuster.push.provider.Provider;
import dev.doorbuster.push.provider.ProviderRegistry;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Reports the state of each channel, also as a gauge, and resumes a paused one. */
@Service
class ChannelService {
  enum ChannelState {
    ACTIVE,
    PAUSED,
    NOT_CONFIGURED
  }

  /** {@code oldestDueAt} is when the oldest pending delivery was queued. */
  record ChannelResponse(
      Channel channel,
      ChannelState state,
      @Nullable String provider,
      @Nullable String reason,
      @Nullable Instant pausedAt,
      @Nullable Instant oldestDueAt) {}

  private final ChannelCircuitBreaker circuitBreaker;
  private final ProviderRegistry providers;
  private final DeliveryQueryRepository deliveries;

  ChannelService(
      ChannelCircuitBreaker circuitBreaker,
      ProviderRegistry providers,
      DeliveryQueryRepository deliveries,
      MeterRegistry meters) {
    this.circuitBreaker = circuitBreaker;
    this.providers = providers;
    this.deliveries = deliveries;
    for (var channel : Channel.values()) {
      if (providers.findByChannel(channel).isPresent()) {
        Gauge.builder(
                "doorbuster.channel.paused",
                () -> circuitBreaker.getCircuit(DeliveryChannel.of(channel)).isOpen() ? 1 : 0)
            .tag("channel", DeliveryChannel.of(channel).wireName())
            .register(meters);
      }
    }
  }

  ChannelResponse getChannel(Channel channel) {
    var provider = providers.findByChannel(channel).map(Provider::getName).orElse(null);
    var oldestDueAt = deliveries.findOldestPendingTime(DeliveryChannel.of(channel)).orElse(null);
    if (provider == null && channel != Channel.INBOX) {
      return new ChannelResponse(
          channel, ChannelState.NOT_CONFIGURED, null, null, null, oldestDueAt);
    }
    var circuit = circuitBreaker.getCircuit(DeliveryChannel.of(channel));
    var state = circuit.isOpen() ? ChannelState.PAUSED : ChannelState.ACTIVE;
    return new ChannelResponse(
        channel, state, provider, circuit.getReason(), circuit.getPausedAt(), oldestDueAt);
  }

  ChannelResponse resumeChannel(Channel channel) {
    circuitBreaker.resumeChannel(DeliveryChannel.of(channel));
    return getChannel(channel);
  }
}
