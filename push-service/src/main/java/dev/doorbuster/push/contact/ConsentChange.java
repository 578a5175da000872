package dev.doorbuster.push.contact;

import dev.doorbuster.events.push.Channel;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The restrictions that one imported row adds. It has no way to remove one. */
final class ConsentChange {

  /** An app provider can send by user id, so a contact without devices is still reachable. */
  private static final Set<Channel> DEFAULT_OPT_OUT_CHANNELS = Set.of(Channel.EMAIL, Channel.APP);

  private final Set<Channel> optOuts = EnumSet.noneOf(Channel.class);
  private final Map<Channel, SuppressionReason> suppressions = new EnumMap<>(Channel.class);
  private boolean optsOutOfAll;

  /** An empty set selects e-mail, app push, and SMS if the contact has a mobile number. */
  void addOptOut(Set<Channel> channels) {
    optsOutOfAll |= channels.isEmpty();
    optOuts.addAll(channels);
  }

  /** An empty set selects e-mail. */
  void addBounce(Set<Channel> channels) {
    orEmail(channels)
        .forEach(channel -> suppressions.putIfAbsent(channel, SuppressionReason.BOUNCE));
  }

  /** An empty set selects e-mail. A complaint is also an opt-out. */
  void addComplaint(Set<Channel> channels) {
    orEmail(channels).forEach(channel -> suppressions.put(channel, SuppressionReason.COMPLAINT));
    optOuts.addAll(orEmail(channels));
  }

  boolean hasOptOut() {
    return optsOutOfAll || !optOuts.isEmpty();
  }

  boolean isEmpty() {
    return !hasOptOut() && suppressions.isEmpty();
  }

  /** Returns the hashes to store for {@code contact} on {@code channel}. */
  List<RecipientHash> listHashes(Channel channel, Contact contact) {
    var hashes = new ArrayList<RecipientHash>();
    if (optOuts.contains(channel)
        || (optsOutOfAll
            && (DEFAULT_OPT_OUT_CHANNELS.contains(channel)
                || !contact.getAddresses(channel).isEmpty()))) {
      hashes.addAll(RecipientHash.forUnsubscribe(channel, contact));
    }
    var reason = suppressions.get(channel);
    if (reason != null) {
      RecipientHash.ofAddress(channel, contact)
          .ifPresent(hash -> hashes.add(hash.toSuppressionHash(reason)));
    }
    return hashes;
  }

  private static Set<Channel> orEmail(Set<Channel> channels) {
    return channels.isEmpty() ? Set.of(Channel.EMAIL) : channels;
  }
}
