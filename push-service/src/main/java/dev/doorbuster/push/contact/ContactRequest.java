package dev.doorbuster.push.contact;

import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.events.validation.Validation;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The validated fields of a contact, from a request body or an imported row. */
record ContactRequest(
    @Nullable String name,
    @Nullable String email,
    @Nullable String mobile,
    @Nullable String timeZone,
    @Schema(requiredMode = Schema.RequiredMode.NOT_REQUIRED) List<String> tags,
    @Schema(requiredMode = Schema.RequiredMode.NOT_REQUIRED) List<String> devices,
    Map<String, Object> attributes) {

  static final int MAX_NAME_LENGTH = 200;

  /** Excludes characters that could inject a header, a display name or a second address. */
  private static final String ATOM = "[^\\s\\p{Z}\\p{C}<>()\\[\\]\\\\,;:\"@.]++";

  private static final Pattern EMAIL =
      Pattern.compile("%1$s(?:\\.%1$s)*+@%1$s(?:\\.%1$s)*+".formatted(ATOM));
  private static final Pattern MOBILE = Pattern.compile("\\(?\\+?(?:[ ().-]*+\\d){5,17}");
  private static final Pattern TAG = Pattern.compile("[^,;\\p{Cc}]+");

  private static final NavigableSet<String> ZONES = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  static {
    ZONES.addAll(ZoneId.getAvailableZoneIds());
  }

  ContactRequest {
    Validation.requireMaxLength("name", name, MAX_NAME_LENGTH);
    email = stripToNull(email);
    Validation.requireMaxLength("email", email, 254);
    if (email != null && !EMAIL.matcher(email).matches()) {
      throw new InvalidFieldException("email", "must be one address, such as ann@example.com");
    }
    mobile = stripToNull(mobile);
    Validation.requireMaxLength("mobile", mobile, 40);
    if (mobile != null && !MOBILE.matcher(mobile).matches()) {
      throw new InvalidFieldException(
          "mobile", "must be a complete phone number, such as +447700900123");
    }
    timeZone = normalizeZoneId(stripToNull(timeZone));
    tags =
        Validation.requireList("tags", tags, 0, 100).stream()
            .map(tag -> validateTag("tags", tag))
            .distinct()
            .toList();
    devices = Validation.requireList("devices", devices, 0, 20).stream().distinct().toList();
    devices.forEach(token -> Validation.requireText("devices", token, 4096));
    attributes = attributes == null ? Map.of() : attributes;
    if (attributes.size() > 200 || attributes.toString().length() > 16_000) {
      throw new InvalidFieldException(
          "attributes", "must have at most 200 entries and 16000 characters in total");
    }
  }

  static String validateTag(String field, String tag) {
    if (!TAG.matcher(Validation.requireText(field, tag, 64)).matches()) {
      throw new InvalidFieldException(
          field, "must not contain commas, semicolons or control characters");
    }
    return tag.strip();
  }

  Contact toContact(String userId) {
    return new Contact(userId, name, email, mobile, timeZone, tags, devices, attributes);
  }

  /** Non-null fields replace those of {@code existing}; tags, devices and attributes are merged. */
  Contact mergeInto(Contact existing) {
    var merged = new LinkedHashMap<>(existing.attributes());
    attributes.forEach((name, value) ->
        merged.put(Contact.resolveAttributeKey(existing.attributes(), name), value));
    return new ContactRequest(
            name == null ? existing.name() : name,
            email == null ? existing.email() : email,
            mobile == null ? existing.mobile() : mobile,
            timeZone == null ? existing.timeZone() : timeZone,
            Stream.concat(existing.tags().stream(), tags.stream()).distinct().toList(),
            Stream.concat(existing.devices().stream(), devices.stream()).distinct().toList(),
            merged)
        .toContact(existing.userId());
  }

  private static @Nullable String stripToNull(@Nullable String text) {
    return text == null || text.isBlank() ? null : text.strip();
  }

  private static @Nullable String normalizeZoneId(@Nullable String id) {
    try {
      return id == null ? null : ZoneId.of(ZONES.contains(id) ? ZONES.floor(id) : id).getId();
    } catch (DateTimeException _) {
      throw new InvalidFieldException("timeZone", "must be a time zone ID, such as Europe/Berlin");
    }
  }
}
