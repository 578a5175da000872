package dev.doorbuster.push.message;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.push.contact.Contact;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryChannel;
import dev.doorbuster.push.delivery.DeliveryKey;
import dev.doorbuster.push.delivery.DeliveryOrigin;
import dev.doorbuster.push.template.CompiledTemplate;
import dev.doorbuster.push.template.RenderedMessage;
import dev.doorbuster.push.template.TemplateVariables;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Creates the delivery of one message on one channel, with its content already rendered. */
@Component
public class DeliveryFactory {
  /**
   * A message to one user.
   *
   * @param messageIndex distinguishes the messages of one {@code sourceId}
   */
  public record MessageSpec(
      DeliveryOrigin origin,
      UUID sourceId,
      int messageIndex,
      Contact contact,
      CompiledTemplate template,
      TemplateVariables variables,
      Instant at) {

    Delivery newDelivery(Channel channel) {
      var deliveryChannel = DeliveryChannel.of(channel);
      var key = DeliveryKey.of(sourceId, messageIndex, deliveryChannel);
      return new Delivery(
          origin, key, deliveryChannel.getDirectQueueId(), deliveryChannel, contact.userId(), at);
    }
  }

  private final JsonMapper json;

  DeliveryFactory(JsonMapper json) {
    this.json = json;
  }

  /** Returns a delivered inbox message, a pending delivery, or a failed one if rendering fails. */
  public Delivery createDelivery(
      MessageSpec spec, Channel channel, @Nullable String unsubscribeUrl) {
    var delivery = spec.newDelivery(channel);
    var content = spec.template.render(channel, spec.contact, spec.variables, unsubscribeUrl);
    if (content.isEmpty()) {
      delivery.fail(CompiledTemplate.MESSAGE_TOO_LONG);
    } else if (channel == Channel.INBOX) {
      delivery.deliverToInbox(content.get().subject(), content.get().text(), spec.at);
    } else {
      delivery.withPayload(json.writeValueAsString(content.get()));
    }
    return delivery;
  }

  public Delivery createSuppressed(MessageSpec spec, Channel channel, String reason) {
    var delivery = spec.newDelivery(channel);
    delivery.suppress(reason);
    return delivery;
  }

  RenderedMessage parsePayload(String payload) {
    return json.readValue(payload, RenderedMessage.class);
  }
}
