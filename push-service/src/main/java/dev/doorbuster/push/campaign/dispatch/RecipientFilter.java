package dev.doorbuster.push.campaign.dispatch;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.platform.erasure.ErasedUserRepository;
import dev.doorbuster.push.campaign.CampaignDefinition;
import dev.doorbuster.push.campaign.CampaignDefinitionRepository;
import dev.doorbuster.push.contact.Contact;
import dev.doorbuster.push.contact.ContactRepository;
import dev.doorbuster.push.contact.SuppressionRepository;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.template.CompiledTemplate;
import dev.doorbuster.push.template.TemplateVariables;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/**
 * Checks consent and quiet hours immediately before the send, so that an unsubscribe also applies
 * to a running campaign.
 */
@Service
public class RecipientFilter {
  public static final String UNSUBSCRIBED = "unsubscribed";

  /** The maximum characters written per transaction. The remaining deliveries stay pending. */
  private static final int MAX_BATCH_LENGTH = 4_000_000;

  record Recipient(Delivery delivery, Contact contact) {}

  private final ContactRepository contacts;
  private final SuppressionRepository suppressions;
  private final CampaignDefinitionRepository definitions;
  private final ErasedUserRepository erasedUsers;
  private final Clock clock;

  RecipientFilter(
      ContactRepository contacts,
      SuppressionRepository suppressions,
      CampaignDefinitionRepository definitions,
      ErasedUserRepository erasedUsers,
      Clock clock) {
    this.contacts = contacts;
    this.suppressions = suppressions;
    this.definitions = definitions;
    this.erasedUsers = erasedUsers;
    this.clock = clock;
  }

  /** Returns the eligible recipients. Suppresses or defers the other deliveries in {@code due}. */
  List<Recipient> filterRecipients(CampaignDefinition definition, List<Delivery> due) {
    var now = clock.instant();
    var recipientContacts =
        contacts.getAllInOrder(due.stream().map(Delivery::requireUserId).toList());
    var unsubscribed = suppressions.loadUnsubscribedFilter(definition.channel(), recipientContacts);
    var eligible = new ArrayList<Recipient>(due.size());
    for (int i = 0; i < due.size(); i++) {
      var delivery = due.get(i);
      var contact = recipientContacts.get(i);
      var quietHoursEnd = findQuietHoursEnd(definition, contact, now);
      if (unsubscribed.test(contact)) {
        delivery.suppress(UNSUBSCRIBED);
      } else if (quietHoursEnd.isPresent()) {
        delivery.defer(quietHoursEnd.get(), "quiet_hours");
      } else {
        eligible.add(new Recipient(delivery, contact));
      }
    }
    return eligible;
  }

  /** Renders each eligible recipient's message into its delivery, which needs no provider. */
  void deliverToInbox(CampaignDefinition definition, List<Delivery> due) {
    erasedUsers.acquireSharedErasureLock();
    var now = clock.instant();
    var template = definitions.compileTemplate(definition);
    var variables = TemplateVariables.of(definition.variables());
    int length = 0;
    for (var recipient : filterRecipients(definition, due)) {
      var delivery = recipient.delivery;
      template
          .render(Channel.INBOX, recipient.contact, variables, null)
          .ifPresentOrElse(
              message -> delivery.deliverToInbox(message.subject(), message.text(), now),
              () -> delivery.fail(CompiledTemplate.MESSAGE_TOO_LONG));
      length += delivery.getBodyLength();
      if (length > MAX_BATCH_LENGTH) {
        return;
      }
    }
  }

  private Optional<Instant> findQuietHoursEnd(
      CampaignDefinition definition, Contact contact, Instant now) {
    if (definition.quietHours() == null) {
      return Optional.empty();
    }
    var zone = contact.timeZone() == null ? clock.getZone() : ZoneId.of(contact.timeZone());
    return definition.quietHours().findEnd(now, zone);
  }
}
