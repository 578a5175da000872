package dev.doorbuster.push.provider;

import dev.doorbuster.events.push.Channel;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Holds a provider's name, channel and limits. */
public abstract class AbstractProvider implements Provider {
  private final String name;
  private final Channel channel;
  private final int maxConcurrency;
  private final OptionalInt ratePerSecond;

  protected AbstractProvider(
      String name, Channel channel, int maxConcurrency, @Nullable Integer ratePerSecond) {
    this.name = name;
    this.channel = channel;
    this.maxConcurrency = maxConcurrency;
    this.ratePerSecond =
        ratePerSecond == null ? OptionalInt.empty() : OptionalInt.of(ratePerSecond);
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public Channel getChannel() {
    return channel;
  }

  @Override
  public int getMaxConcurrency() {
    return maxConcurrency;
  }

  @Override
  public OptionalInt getRatePerSecond() {
    return ratePerSecond;
  }
}
