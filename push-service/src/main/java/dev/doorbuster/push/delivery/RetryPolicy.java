package dev.doorbuster.push.delivery;

import dev.doorbuster.push.config.PushProperties;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** Exponential backoff up to {@code maxDelay}, with jitter to spread out simultaneous retries. */
public record RetryPolicy(Duration initialDelay, Duration maxDelay, int maxRetries) {
  private static final Duration MAX_MESSAGE_DELAY = Duration.ofHours(1);

  /** Spreads the default number of retries over three days. */
  private static final Duration MAX_WEBHOOK_DELAY = Duration.ofMinutes(210);

  private static final long MAX_RETRY_AFTER_MILLIS = Duration.ofDays(1).toMillis();

  public static RetryPolicy forChannel(DeliveryChannel channel, PushProperties properties) {
    var maxDelay = channel == DeliveryChannel.WEBHOOK ? MAX_WEBHOOK_DELAY : MAX_MESSAGE_DELAY;
    return new RetryPolicy(properties.firstRetry(), maxDelay, properties.retries());
  }

  boolean isExhausted(int failures) {
    return failures >= maxRetries;
  }

  Duration calculateDelay(int failures, Duration retryAfter) {
    long backoffMillis =
        Math.min(initialDelay.toMillis() << Math.min(failures, 30), maxDelay.toMillis());
    long jitter = ThreadLocalRandom.current().nextLong(backoffMillis / 4 + 1);
    long retryAfterMillis =
        retryAfter.toDays() > 0 ? MAX_RETRY_AFTER_MILLIS : retryAfter.toMillis();
    return Duration.ofMillis(Math.max(backoffMillis, retryAfterMillis) + jitter);
  }
}
