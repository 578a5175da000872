package dev.doorbuster.push.erasure;

import dev.doorbuster.platform.erasure.UserDataEraser;
import dev.doorbuster.push.contact.ContactRepository;
import dev.doorbuster.push.delivery.DeliveryCleanupRepository;
import dev.doorbuster.push.inbox.InboxRepository;
import java.time.Clock;
import java.time.Instant;
import org.springframework.stereotype.Component;

/** Erases a user's contact and messages. Opt-outs are stored as hashes, and are kept. */
@Component
class PushDataEraser implements UserDataEraser {
  private final ContactRepository contacts;
  private final DeliveryCleanupRepository deliveries;
  private final InboxRepository inbox;
  private final Clock clock;

  PushDataEraser(
      ContactRepository contacts,
      DeliveryCleanupRepository deliveries,
      InboxRepository inbox,
      Clock clock) {
    this.contacts = contacts;
    this.deliveries = deliveries;
    this.inbox = inbox;
    this.clock = clock;
  }

  @Override
  public void erase(String userId, Instant upTo) {
    // Messages written after upTo may contain the erased contact's data, so the contact
    // repository determines the cutoff.
    deliveries.anonymizeUser(userId, contacts.erase(userId, upTo, clock.instant()));
    inbox.deleteBroadcastReadMarkers(userId);
  }
}
