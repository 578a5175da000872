package dev.doorbuster.push.contact;

import dev.doorbuster.platform.erasure.ErasedUserRepository;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import org.springframework.stereotype.Component;

/** Keeps erased users out of campaigns, until the shop stores a contact for them again. */
@Component
public class ErasedRecipientFilter {

  private final ErasedUserRepository erasedUsers;
  private final ContactRepository contacts;

  ErasedRecipientFilter(ErasedUserRepository erasedUsers, ContactRepository contacts) {
    this.erasedUsers = erasedUsers;
    this.contacts = contacts;
  }

  /**
   * Returns a predicate over {@code userIds} that matches a user who was erased after {@code
   * listedAt}, or was erased earlier and has no contact.
   */
  public Predicate<String> loadErasedFilter(List<String> userIds, Instant listedAt) {
    var isErasedSince = erasedUsers.loadErasureFilter(userIds);
    Predicate<String> wasEverErased = userId -> isErasedSince.test(userId, Instant.MIN);
    var withContact = contacts.findExistingUserIds(userIds.stream().filter(wasEverErased).toList());
    return wasEverErased.and(
        userId -> isErasedSince.test(userId, listedAt) || !withContact.contains(userId));
  }
}
