package dev.doorbuster.push.provider;

import dev.doorbuster.events.push.Channel;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The configured provider of each channel. The inbox has none. */
@Component
public class ProviderRegistry {
  private final Map<Channel, Provider> byChannel = new EnumMap<>(Channel.class);

  public ProviderRegistry(List<Provider> configured) {
    configured.forEach(provider -> byChannel.put(provider.getChannel(), provider));
  }

  public Optional<Provider> findByChannel(Channel channel) {
    return Optional.ofNullable(byChannel.get(channel));
  }
}
