package dev.doorbuster.push.contact;

import dev.doorbuster.events.push.Channel;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The first 128 bits of the SHA-256 of a user ID or address. It can be reversed by enumeration, so
 * a row that outlives its contact holds the {@linkplain #toKeyed keyed} form.
 */
public record RecipientHash(long high, long low) {
  public static final int LENGTH = 16;

  public static RecipientHash ofUserId(String userId) {
    return ofText("user " + userId);
  }

  /** Hashes the canonical e-mail address or normalized number; empty for other channels. */
  public static Optional<RecipientHash> ofAddress(Channel channel, Contact contact) {
    return switch (channel) {
      case EMAIL -> Optional.ofNullable(contact.email()).map(RecipientHash::ofEmail);
      case SMS ->
          Optional.ofNullable(contact.mobile())
              .map(number -> ofNumberSpelling(Contact.normalizeMobile(number).replace("+", "")));
      case INBOX, APP -> Optional.empty();
    };
  }

  /** Returns the hashes of the user ID and of the contact's address on {@code channel}, if any. */
  public static List<RecipientHash> forUnsubscribe(Channel channel, Contact contact) {
    var userHash = ofUserId(contact.userId());
    return ofAddress(channel, contact)
        .map(addressHash -> List.of(userHash, addressHash))
        .orElse(List.of(userHash));
  }

  static RecipientHash ofEmail(String email) {
    return ofEmailSpelling(EmailAddresses.toCanonical(email));
  }

  static RecipientHash ofEmailSpelling(String lowerCaseEmail) {
    return ofText("email " + lowerCaseEmail);
  }

  static RecipientHash ofNumberSpelling(String digits) {
    return ofText("mobile " + digits);
  }

  public static RecipientHash fromBytes(ByteBuffer bytes) {
    return new RecipientHash(bytes.getLong(), bytes.getLong());
  }

  public static RecipientHash fromBytes(byte[] bytes) {
    return fromBytes(ByteBuffer.wrap(bytes));
  }

  /** The hash under which a suppression of this address is stored, apart from its opt-out. */
  RecipientHash toSuppressionHash(SuppressionReason reason) {
    return switch (reason) {
      case BOUNCE -> new RecipientHash(high, ~low);
      case COMPLAINT -> new RecipientHash(~high, low);
    };
  }

  public RecipientHash toKeyed(UnaryOperator<byte[]> hmac) {
    return fromBytes(hmac.apply(toBytes()));
  }

  public byte[] toBytes() {
    return ByteBuffer.allocate(LENGTH).putLong(high).putLong(low).array();
  }

  private static RecipientHash ofText(String text) {
    return fromBytes(DigestUtils.sha256(text));
  }
}
