package dev.doorbuster.push.channel;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.push.contact.Contact;
import dev.doorbuster.push.contact.ContactRepository;
import dev.doorbuster.push.contact.SuppressionRepository;
import dev.doorbuster.push.delivery.DeliveryChannel;
import dev.doorbuster.push.delivery.DeliveryKey;
import dev.doorbuster.push.dispatch.DeliverySource;
import dev.doorbuster.push.provider.OutboundMessage;
import dev.doorbuster.push.provider.Provider;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.push.template.RenderedMessage;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends through one provider, and records the addresses that it reports as invalid. */
public final class ChannelSender {
  private static final Logger log = LoggerFactory.getLogger(ChannelSender.class);

  /** Enough claims to keep each connection busy while the worker runs a transaction. */
  private static final int CLAIMS_PER_CONNECTION = 8;

  private final Provider provider;
  private final Channel channel;
  private final ContactRepository contacts;
  private final SuppressionRepository suppressions;

  /** Fair, so that an order's e-mail gets the next free connection during a campaign. */
  private final Semaphore connections;

  ChannelSender(Provider provider, ContactRepository contacts, SuppressionRepository suppressions) {
    this.provider = provider;
    this.channel = provider.getChannel();
    this.contacts = contacts;
    this.suppressions = suppressions;
    this.connections = new Semaphore(provider.getMaxConcurrency(), true);
  }

  public Channel getChannel() {
    return channel;
  }

  boolean needsTemplateCode() {
    return provider.requiresTemplateCode();
  }

  /** SMTP sends are short, so an e-mail source claims several deliveries per connection. */
  public DeliverySource.Limits getLimits(boolean forCampaigns) {
    int maxInFlight =
        channel == Channel.EMAIL
            ? Math.min(
                forCampaigns ? 104 : 24, CLAIMS_PER_CONNECTION * provider.getMaxConcurrency())
            : Math.max(CLAIMS_PER_CONNECTION, provider.getMaxConcurrency());
    return new DeliverySource.Limits(
        DeliveryChannel.of(channel),
        maxInFlight,
        provider.getMaxConcurrency(),
        provider.getRatePerSecond(),
        forCampaigns);
  }

  /** Returns a lookup of why one of {@code recipients} is unreachable; empty if it is reachable. */
  public Function<Contact, Optional<String>> loadSuppressionReasons(List<Contact> recipients) {
    var isSuppressed = suppressions.loadSuppressedFilter(channel, recipients);
    return contact -> {
      if (contact.getAddresses(channel).isEmpty() && !provider.isAddressedByUserId()) {
        return Optional.of("no_address");
      }
      return isSuppressed.test(contact) ? Optional.of("dead_address") : Optional.empty();
    };
  }

  public SendResult send(DeliveryKey key, Contact contact, RenderedMessage message) {
    var outbound =
        new OutboundMessage(
            key.toString(),
            contact.userId(),
            contact.getAddresses(channel),
            message.subject(),
            message.text(),
            message.html(),
            message.templateCode(),
            message.values(),
            message.unsubscribeUrl());
    SendResult result;
    connections.acquireUninterruptibly();
    try {
      result = provider.send(outbound);
    } finally {
      connections.release();
    }
    recordInvalidAddresses(contact, result);
    return result;
  }

  private void recordInvalidAddresses(Contact contact, SendResult result) {
    try {
      if (result instanceof SendResult.InvalidRecipient rejection && rejection.suppress()) {
        suppressions.suppressAddress(channel, contact);
      }
      if (result instanceof SendResult.OptedOut) {
        suppressions.recordOptOut(channel, contact);
      }
      if (!result.invalidTokens().isEmpty()) {
        contacts.removeDeviceTokens(contact.userId(), result.invalidTokens());
      }
    } catch (RuntimeException e) {
      // The send result must still be recorded, and the provider repeats the error next time.
      log.warn("Failed to record an invalid address: {}", e.getClass().getName());
    }
  }
}
