package dev.doorbuster.push.contact;

import dev.doorbuster.events.push.Channel;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.stereotype.Repository;

/**
 * Stores opt-outs, which stop campaigns, and suppressions, which stop every message to an address.
 * A write uses the address's canonical spelling, and a lookup or removal covers all its spellings.
 */
@Repository
public class SuppressionRepository {

  private static final int EMPTY_CHECK_THRESHOLD = 100;

  private final OptOutRepository rows;
  private final AddressNormalizer normalizer;

  SuppressionRepository(OptOutRepository rows, AddressNormalizer normalizer) {
    this.rows = rows;
    this.normalizer = normalizer;
  }

  public void addAll(Channel channel, List<RecipientHash> hashes) {
    rows.insertAll(channel, hashes);
  }

  /**
   * Records a STOP reply: an opt-out that also stops transactional messages, and outlasts a retry.
   */
  public void recordOptOut(Channel channel, Contact contact) {
    unsubscribe(channel, contact);
    suppressAddress(channel, contact, SuppressionReason.COMPLAINT);
  }

  void unsubscribe(Channel channel, Contact contact) {
    addAll(channel, RecipientHash.forUnsubscribe(channel, contact));
  }

  public void suppressAddress(Channel channel, Contact contact) {
    suppressAddress(channel, contact, SuppressionReason.BOUNCE);
  }

  public void suppressAddress(Channel channel, Contact contact, SuppressionReason reason) {
    addAll(
        channel,
        RecipientHash.ofAddress(channel, contact)
            .map(hash -> hash.toSuppressionHash(reason))
            .stream()
            .toList());
  }

  /**
   * Also removes the address's suppressions, since subscribing implies that it accepts messages.
   */
  void resubscribe(Channel channel, Contact contact) {
    rows.deleteAll(
        channel,
        Stream.concat(
                getOptOutHashes(channel, contact),
                getSuppressionHashes(channel, contact, SuppressionReason.values()))
            .toList());
  }

  /** Removes bounces only. An invalid address is suppressed again by its next failed delivery. */
  public void removeSuppression(Channel channel, List<Contact> contacts) {
    rows.deleteAll(
        channel,
        contacts.stream()
            .flatMap(contact -> getSuppressionHashes(channel, contact, SuppressionReason.BOUNCE))
            .toList());
  }

  /** Returns a predicate over {@code contacts} that matches an unsubscribed user or address. */
  public Predicate<Contact> loadUnsubscribedFilter(Channel channel, List<Contact> contacts) {
    return loadFilter(channel, contacts, contact -> getOptOutHashes(channel, contact));
  }

  /**
   * Returns a predicate over {@code contacts} that matches an address suppressed for any reason.
   */
  public Predicate<Contact> loadSuppressedFilter(Channel channel, List<Contact> contacts) {
    return loadFilter(
        channel,
        contacts,
        contact -> getSuppressionHashes(channel, contact, SuppressionReason.values()));
  }

  public Optional<Instant> findUnsubscribedAt(Channel channel, String userId) {
    return rows.findAll(channel, List.of(RecipientHash.ofUserId(userId))).values().stream()
        .findAny();
  }

  private Predicate<Contact> loadFilter(
      Channel channel, List<Contact> contacts, Function<Contact, Stream<RecipientHash>> hashesOf) {
    // If the channel has no rows, which is common, a large lookup can skip the hashing.
    if (contacts.size() > EMPTY_CHECK_THRESHOLD && rows.isEmpty(channel)) {
      return _ -> false;
    }
    var found = rows.findAll(channel, contacts.stream().flatMap(hashesOf).toList());
    return contact -> !found.isEmpty() && hashesOf.apply(contact).anyMatch(found::containsKey);
  }

  private Stream<RecipientHash> getOptOutHashes(Channel channel, Contact contact) {
    return Stream.concat(
        Stream.of(RecipientHash.ofUserId(contact.userId())),
        normalizer.hashSpellings(channel, contact));
  }

  private Stream<RecipientHash> getSuppressionHashes(
      Channel channel, Contact contact, SuppressionReason... reasons) {
    return normalizer
        .hashSpellings(channel, contact)
        .flatMap(hash -> Stream.of(reasons).map(hash::toSuppressionHash));
  }
}
