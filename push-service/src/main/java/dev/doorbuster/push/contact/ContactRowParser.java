package dev.doorbuster.push.contact;

import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.csv.CellCodec;
import dev.doorbuster.platform.imports.ImportColumn;
import dev.doorbuster.platform.imports.ImportRow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** Reads the contact fields of one file's rows. */
final class ContactRowParser {

  private static final Pattern LIST_SEPARATOR = Pattern.compile("[;,]");
  private static final Pattern QUOTED_LIST = Pattern.compile("\\[?\\s*([\"']).*\\1\\s*]?|\\[]");
  private static final Pattern LIST_PUNCTUATION =
      Pattern.compile("^[\\[\\s]*[\"']?|[\"']?[\\s\\]]*$");
  private static final Pattern DISPLAY_ADDRESS =
      Pattern.compile("\"?([^<>]*?)\"?\\s*<\\s*([^<>\\s]+)\\s*>");
  private static final Pattern ADDRESS_SEPARATOR = Pattern.compile("[\\s,;:<>\"()]+");
  private static final Pattern FOOTER = Pattern.compile("(?i)((sub|grand)?totals?|sum):?|```");

  /** Google Contacts joins several values with it. */
  private static final String VALUE_SEPARATOR = " ::: ";

  private static final String MAILTO = "mailto:";

  /**
   * The values of a valid row.
   *
   * @param fallbackName used only for a contact without a name, since it can be incomplete
   */
  record ParsedContact(
      @Nullable String userId, ContactRequest request, @Nullable String fallbackName) {}

  private final Map<ImportColumn, String> attributeNames = new LinkedHashMap<>();
  private final List<String> extraTags;
  private final AddressNormalizer normalizer;
  private final JsonMapper json;

  ContactRowParser(
      List<ImportColumn> columns,
      List<String> extraTags,
      AddressNormalizer normalizer,
      JsonMapper json) {
    this.extraTags = extraTags;
    this.normalizer = normalizer;
    this.json = json;
    for (var column : columns) {
      // Templates greet with {{firstName}}, so the parts of a name are attributes as well.
      boolean isNamePart = "firstName".equals(column.field()) || "lastName".equals(column.field());
      var name = isNamePart ? column.header() : column.getAttributeName();
      if (name != null) {
        attributeNames.put(column, name);
      }
    }
  }

  /** Splits {@code a;b}, {@code a,b}, Mailchimp's {@code "a","b"} and JSON's {@code ["a","b"]}. */
  static List<String> splitList(@Nullable String text) {
    if (text == null) {
      return List.of();
    }
    boolean isQuoted = QUOTED_LIST.matcher(text).matches();
    return LIST_SEPARATOR
        .splitAsStream(text)
        .map(item -> isQuoted ? LIST_PUNCTUATION.matcher(item).replaceAll("") : item.strip())
        .filter(item -> !item.isEmpty())
        .toList();
  }

  /** Throws {@link InvalidFieldException} if a field of {@code row} is invalid. */
  ParsedContact parseRow(ImportRow row) {
    var attributes = parseAttributes(row.getText("attributes"));
    attributeNames.forEach((column, name) -> {
      var value = CellCodec.decodeText(row.getCell(column));
      if (value != null) {
        attributes.put(name, value);
      }
    });
    var email = getFirstValue(row, "email");
    String displayName = null;
    if (email != null && email.endsWith(">") && email.length() < 1000) {
      var address = DISPLAY_ADDRESS.matcher(email);
      if (address.matches() && !address.group(1).contains("@")) {
        displayName = address.group(1).isEmpty() ? null : address.group(1);
        email = address.group(2);
      }
    }
    if (email != null && email.regionMatches(true, 0, MAILTO, 0, MAILTO.length())) {
      email = email.substring(MAILTO.length());
    }
    var userId = row.getId("userId");
    var mobile = parseMobile(row, userId != null || email != null, attributes);
    if (userId == null && email == null && mobile == null) {
      throw new InvalidFieldException("userId", "or email or mobile is required");
    }
    if (userId != null && email == null && mobile == null && FOOTER.matcher(userId).matches()) {
      throw new InvalidFieldException(
          "userId", "is " + userId + ", which marks a table footer, not a contact");
    }
    Validation.requireIdOrNull("userId", userId);
    var name = row.getText("name");
    var firstName = row.getText("firstName");
    var lastName = row.getText("lastName");
    if (name == null && firstName != null && lastName != null) {
      name = firstName + " " + lastName;
    }
    var fallbackName = firstName != null ? firstName : lastName != null ? lastName : displayName;
    Validation.requireMaxLength("name", fallbackName, ContactRequest.MAX_NAME_LENGTH);
    var tags = new ArrayList<>(splitList(row.getText("tags")));
    tags.addAll(extraTags);
    var devices = splitList(row.getText("devices"));
    return new ParsedContact(
        userId,
        new ContactRequest(name, email, mobile, row.getText("timeZone"), tags, devices, attributes),
        fallbackName);
  }

  /** Returns each user id and address that can be read from {@code row}, even if it is invalid. */
  List<ParsedContact> parseRecipients(ImportRow row, boolean includeUserId) {
    var userId =
        includeUserId ? tryParse(() -> Validation.requireId("userId", row.getId("userId"))) : null;
    var mobile = tryParse(() -> validateMobile(getFirstValue(row, "mobile")));
    var number = mobile == null ? null : normalizer.convertNationalNumber(mobile);
    var emails = Objects.requireNonNullElse(tryParse(() -> row.getId("email")), "");
    var requests =
        ADDRESS_SEPARATOR
            .splitAsStream(emails)
            .filter(email -> email.contains("@"))
            .limit(10)
            .flatMap(email -> Stream.ofNullable(tryParse(() -> createRequest(email, number))))
            .toList();
    if (requests.isEmpty() && (userId != null || number != null)) {
      requests = List.of(createRequest(null, number));
    }
    return requests.stream().map(request -> new ParsedContact(userId, request, null)).toList();
  }

  /**
   * A column such as "Phone" also holds extensions and local numbers. In a row that is {@code
   * identified} by another field, such a value becomes an attribute.
   */
  private @Nullable String parseMobile(
      ImportRow row, boolean identified, Map<String, Object> attributes) {
    var column = row.findColumn("mobile");
    var mobile = getFirstValue(row, "mobile");
    if (column == null || mobile == null) {
      return null;
    }
    try {
      validateMobile(mobile);
      return normalizer.requireInternationalNumber(mobile);
    } catch (InvalidFieldException e) {
      if (!identified
          || column.explicit()
          || column.header().toLowerCase(Locale.ROOT).contains("mobile")) {
        throw e;
      }
      attributes.put(column.header(), mobile);
      return null;
    }
  }

  /** An export has fixed columns, so it writes all attributes as JSON in one field. */
  private Map<String, Object> parseAttributes(@Nullable String field) {
    if (field == null) {
      return new LinkedHashMap<>();
    }
    try {
      var parsed = json.readValue(field, new TypeReference<LinkedHashMap<String, Object>>() {});
      return Validation.requirePresent("attributes", parsed);
    } catch (JacksonException _) {
      throw new InvalidFieldException("attributes", "must be a JSON object");
    }
  }

  private static @Nullable String getFirstValue(ImportRow row, String field) {
    var text = row.getId(field);
    int end = text == null ? -1 : text.indexOf(VALUE_SEPARATOR);
    return text == null || end < 0 ? text : text.substring(0, end);
  }

  private static @Nullable String validateMobile(@Nullable String mobile) {
    return createRequest(null, mobile).mobile();
  }

  private static ContactRequest createRequest(@Nullable String email, @Nullable String mobile) {
    return new ContactRequest(null, email, mobile, null, List.of(), List.of(), Map.of());
  }

  private static <T> @Nullable T tryParse(Supplier<? extends @Nullable T> parser) {
    try {
      return parser.get();
    } catch (InvalidFieldException _) {
      return null;
    }
  }
}
