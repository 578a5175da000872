package dev.doorbuster.push.channel;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.push.contact.ContactRepository;
import dev.doorbuster.push.contact.SuppressionRepository;
import dev.doorbuster.push.delivery.DeliveryChannel;
import dev.doorbuster.push.provider.ProviderRegistry;
import dev.doorbuster.push.template.CompiledTemplate;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Holds a sender for each channel that has a provider. */
@Component
public class ChannelSenderRegistry {
  private final Map<Channel, ChannelSender> byChannel = new EnumMap<>(Channel.class);

  ChannelSenderRegistry(
      ProviderRegistry providers, ContactRepository contacts, SuppressionRepository suppressions) {
    for (var channel : Channel.values()) {
      providers
          .findByChannel(channel)
          .ifPresent(provider ->
              byChannel.put(channel, new ChannelSender(provider, contacts, suppressions)));
    }
  }

  public Collection<ChannelSender> getAll() {
    return byChannel.values();
  }

  public boolean isConfigured(Channel channel) {
    return byChannel.containsKey(channel);
  }

  /**
   * Throws a 422 if {@code channel} has no provider, or its provider cannot send {@code template}.
   */
  public void requireSendable(Channel channel, CompiledTemplate template) {
    if (channel == Channel.INBOX) {
      return;
    }
    var name = DeliveryChannel.of(channel).wireName();
    var sender = byChannel.get(channel);
    if (sender == null) {
      throw ApiException.unprocessable(
          "channel_not_configured", "channel " + name + " has no provider");
    }
    if (sender.needsTemplateCode() && !template.hasTemplateCode()) {
      throw ApiException.unprocessable(
          "template_code_required",
          "the provider of channel " + name + " sends only a template that has a templateCode");
    }
  }
}
