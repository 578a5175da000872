package dev.doorbuster.push.notification;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.push.channel.ChannelSenderRegistry;
import dev.doorbuster.push.contact.Contact;
import dev.doorbuster.push.contact.ContactRepository;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryRepository;
import dev.doorbuster.push.message.DeliveryBuffer;
import dev.doorbuster.push.message.DeliveryFactory;
import dev.doorbuster.push.template.BuiltInTemplate;
import dev.doorbuster.push.template.CompiledTemplate;
import dev.doorbuster.push.template.TemplateService;
import java.util.EnumMap;
import java.util.List;
import org.springframework.stereotype.Service;

/** Writes notifications to the inbox, and sends them by e-mail if the contact has an address. */
@Service
class NotificationService {

  private static final List<Channel> INBOX_ONLY = List.of(Channel.INBOX);
  private static final List<Channel> INBOX_AND_EMAIL = List.of(Channel.INBOX, Channel.EMAIL);

  private final TemplateService templates;
  private final ContactRepository contacts;
  private final DeliveryFactory deliveryFactory;
  private final DeliveryRepository deliveries;
  private final boolean emailConfigured;

  NotificationService(
      TemplateService templates,
      ContactRepository contacts,
      DeliveryFactory deliveryFactory,
      DeliveryRepository deliveries,
      ChannelSenderRegistry senders) {
    this.templates = templates;
    this.contacts = contacts;
    this.deliveryFactory = deliveryFactory;
    this.deliveries = deliveries;
    this.emailConfigured = senders.isConfigured(Channel.EMAIL);
  }

  /** Requires a transaction that holds the shared erasure lock. */
  void createDeliveries(List<Notification> notifications) {
    var templateByName =
        templates.loadLookup(
            notifications.stream()
                .map(each -> each.template().getTemplateName())
                .distinct()
                .toList());
    var contactByUserId =
        contacts.loadLookup(notifications.stream().map(Notification::userId).toList());
    var compiledTemplates = new EnumMap<BuiltInTemplate, CompiledTemplate>(BuiltInTemplate.class);
    var buffer = new DeliveryBuffer(deliveries);
    for (var notification : notifications) {
      var template = templateByName.apply(notification.template().getTemplateName());
      if (template.isEnabled()) {
        var compiled =
            compiledTemplates.computeIfAbsent(
                notification.template(), _ -> templates.compile(template));
        buffer.add(render(notification, compiled, contactByUserId.apply(notification.userId())));
      }
    }
    buffer.flush();
  }

  private List<Delivery> render(
      Notification notification, CompiledTemplate template, Contact contact) {
    var spec =
        new DeliveryFactory.MessageSpec(
            notification.origin(),
            notification.sourceId(),
            notification.messageIndex(),
            contact,
            template,
            notification.variables(),
            notification.at());
    return (emailConfigured && contact.email() != null ? INBOX_AND_EMAIL : INBOX_ONLY)
        .stream()
            .map(channel ->
                deliveryFactory
                    .createDelivery(spec, channel, null)
                    .withRequest(notification.eventId(), notification.template().getTemplateName())
                    .withSupersedingIndexes(notification.supersedingIndexes())
                    .withExpiresAt(channel == Channel.INBOX ? null : notification.expiresAt()))
            .toList();
  }
}
