package dev.doorbuster.push.contact;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import dev.doorbuster.events.push.Channel;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A user's addresses, tags and template attributes. */
public record Contact(
    String userId,
    @Nullable String name,
    @Nullable String email,
    @Nullable String mobile,
    @Nullable String timeZone,
    List<String> tags,
    List<String> devices,
    Map<String, Object> attributes) {

  /** The fields that a template can reference. */
  public static final List<String> FIELD_NAMES =
      List.of("userId", "name", "email", "mobile", "timeZone", "tags", "attributes");

  private static final Pattern KEY_SEPARATORS = Pattern.compile("[\\s\\p{Z}_-]");
  private static final Pattern NON_DIAL_CHARACTERS = Pattern.compile("[^+\\d]");

  /** A placeholder for a user without a stored contact, who can still receive inbox messages. */
  public static Contact empty(String userId) {
    return new Contact(userId, null, null, null, null, List.of(), List.of(), Map.of());
  }

  public List<String> getAddresses(Channel channel) {
    return switch (channel) {
      case INBOX -> List.of();
      case EMAIL -> email == null ? List.of() : List.of(email);
      case SMS -> mobile == null ? List.of() : List.of(normalizeMobile(mobile));
      case APP -> devices;
    };
  }

  /** Resolves a template variable to a field, ignoring case and separators; null if it is none. */
  public @Nullable Object getField(String key) {
    return switch (FIELD_NAMES.contains(key) ? key.toLowerCase(Locale.ROOT) : normalizeKey(key)) {
      case "userid" -> userId;
      case "name" -> name;
      case "email" -> email;
      case "mobile" -> mobile;
      case "timezone" -> timeZone;
      case "tags" -> tags;
      case "attributes" -> attributes;
      default -> null;
    };
  }

  public @Nullable Object getAttribute(String key) {
    return attributes.get(resolveAttributeKey(attributes, key));
  }

  /** Formats {@code mobile} as E.164 if it has a country code; otherwise strips its punctuation. */
  static String normalizeMobile(String mobile) {
    var digits = NON_DIAL_CHARACTERS.matcher(mobile).replaceAll("");
    try {
      var phoneNumberUtil = PhoneNumberUtil.getInstance();
      var international = digits.startsWith("00") ? "+" + digits.substring(2) : digits;
      return phoneNumberUtil.format(
          phoneNumberUtil.parse(international, "ZZ"), PhoneNumberUtil.PhoneNumberFormat.E164);
    } catch (NumberParseException _) {
      return digits;
    }
  }

  Contact withMobile(String number) {
    return new Contact(userId, name, email, number, timeZone, tags, devices, attributes);
  }

  Contact withName(String newName) {
    return new Contact(userId, newName, email, mobile, timeZone, tags, devices, attributes);
  }

  Contact withDevices(List<String> tokens) {
    return new Contact(userId, name, email, mobile, timeZone, tags, tokens, attributes);
  }

  /**
   * Returns the existing key equal to {@code key} ignoring case and separators, or else {@code
   * key}. Keys come from CSV headers, so {@code firstName} must match "First Name".
   */
  static String resolveAttributeKey(Map<String, Object> attributes, String key) {
    if (attributes.isEmpty() || attributes.containsKey(key)) {
      return key;
    }
    var normalizedKey = normalizeKey(key);
    return attributes.keySet().stream()
        .filter(k -> normalizeKey(k).equals(normalizedKey))
        .findAny()
        .orElse(key);
  }

  public static String normalizeKey(String key) {
    return KEY_SEPARATORS.matcher(key).replaceAll("").toLowerCase(Locale.ROOT);
  }
}
