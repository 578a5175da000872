package dev.doorbuster.push.contact;

import dev.doorbuster.platform.error.ApiException;
import java.util.Arrays;

/**
 * The contacts that a dry run would have stored so far, as an open-addressing set of 64-bit hashes.
 * A set of strings would need about ten times the memory.
 */
final class SimulatedContacts {

  /** With three keys for each contact, the table stays at 64 MB. */
  private static final int MAX_CONTACTS = 2_000_000;

  private long[] slots = new long[1024];
  private int keyCount;
  private int contactCount;

  /**
   * Adds {@code contact}, and returns whether an earlier row had its id or, with {@code
   * matchAddress}, its first address.
   */
  boolean addContact(Contact contact, boolean matchAddress) {
    boolean isKnown = !addKey("user " + contact.userId());
    var addresses = UserIdResolver.listAddressKeys(contact).toList();
    for (int i = 0; i < addresses.size(); i++) {
      isKnown |= !addKey(addresses.get(i)) && matchAddress && i == 0;
    }
    if (++contactCount > MAX_CONTACTS) {
      throw ApiException.tooLarge("a dry run takes at most " + MAX_CONTACTS + " contacts");
    }
    return isKnown;
  }

  private boolean addKey(String key) {
    if (keyCount > slots.length / 4 * 3) {
      var previous = slots;
      slots = new long[previous.length * 2];
      keyCount = 0;
      Arrays.stream(previous).filter(hash -> hash != 0).forEach(this::addHash);
    }
    return addHash(RecipientHash.ofUserId(key).high() | Long.MIN_VALUE); // 0 marks a free slot.
  }

  private boolean addHash(long hash) {
    int index = (int) hash & (slots.length - 1);
    while (slots[index] != 0) {
      if (slots[index] == hash) {
        return false;
      }
      index = (index + 1) & (slots.length - 1);
    }
    slots[index] = hash;
    keyCount++;
    return true;
  }
}
