package dev.doorbuster.push.message;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.push.channel.ChannelSender;
import dev.doorbuster.push.channel.ChannelSenderRegistry;
import dev.doorbuster.push.contact.ContactRepository;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryChannel;
import dev.doorbuster.push.dispatch.DeliverySource;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Creates one source per channel for single and order messages, separate from campaigns. */
@Component
class DirectDeliverySourceFactory implements DeliverySource.Factory {
  private final ChannelSenderRegistry senders;
  private final ContactRepository contacts;
  private final DeliveryFactory deliveryFactory;

  DirectDeliverySourceFactory(
      ChannelSenderRegistry senders, ContactRepository contacts, DeliveryFactory deliveryFactory) {
    this.senders = senders;
    this.contacts = contacts;
    this.deliveryFactory = deliveryFactory;
  }

  @Override
  public List<DeliverySource> createSources() {
    return senders.getAll().stream().<DeliverySource>map(DirectDeliverySource::new).toList();
  }

  private final class DirectDeliverySource implements DeliverySource {
    private final ChannelSender sender;

    DirectDeliverySource(ChannelSender sender) {
      this.sender = sender;
    }

    @Override
    public List<UUID> getQueueIds() {
      return List.of(DeliveryChannel.of(sender.getChannel()).getDirectQueueId());
    }

    @Override
    public Limits getLimits() {
      return sender.getLimits(false);
    }

    @Override
    public List<PreparedSend> prepareSends(UUID queueId, List<Delivery> due) {
      var recipients = contacts.getAllInOrder(due.stream().map(Delivery::requireUserId).toList());
      var suppressionReasons = sender.loadSuppressionReasons(recipients);
      var sends = new ArrayList<PreparedSend>();
      for (int i = 0; i < due.size(); i++) {
        var delivery = due.get(i);
        var contact = recipients.get(i);
        var payload = requireNonNull(delivery.getPayload());
        var send =
            new PreparedSend(
                delivery,
                () ->
                    sender.send(delivery.getKey(), contact, deliveryFactory.parsePayload(payload)));
        suppressionReasons
            .apply(contact)
            .ifPresentOrElse(delivery::suppress, () -> sends.add(send));
      }
      return sends;
    }
  }
}
