package dev.doorbuster.push.contact;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.PhoneNumberUtil.PhoneNumberFormat;
import com.google.i18n.phonenumbers.PhoneNumberUtil.ValidationResult;
import com.google.i18n.phonenumbers.Phonenumber.PhoneNumber;
import dev.doorbuster.events.push.Channel;
import dev.doorbuster.events.validation.InvalidFieldException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.springframework.util.Assert;

/** Relates the spellings of an address. A national phone number belongs to the shop's region. */
@Component
class AddressNormalizer {

  private static final PhoneNumberUtil PHONE_NUMBERS = PhoneNumberUtil.getInstance();
  private static final Pattern INTERNATIONAL_PREFIX = Pattern.compile("[ (.-]*+(\\+|00)");

  /** An ISO 3166 code, or empty. */
  private final String region;

  AddressNormalizer(@Value("${doorbuster.phone-region}") String region) {
    this.region = region.toUpperCase(Locale.ROOT);
    Assert.state(
        region.isEmpty() || PHONE_NUMBERS.getSupportedRegions().contains(this.region),
        "DOORBUSTER_PHONE_REGION must be an ISO 3166 country code, such as GB");
  }

  /** Converts a national number to E.164, and returns any other number unchanged. */
  String convertNationalNumber(String mobile) {
    return region.isEmpty() || INTERNATIONAL_PREFIX.matcher(mobile).lookingAt()
        ? mobile
        : parseNumber(mobile)
            .map(number -> PHONE_NUMBERS.format(number, PhoneNumberFormat.E164))
            .orElse(mobile);
  }

  /** Like {@link #convertNationalNumber}, but throws if the result has no country code. */
  String requireInternationalNumber(String mobile) {
    var converted = convertNationalNumber(mobile);
    if (INTERNATIONAL_PREFIX.matcher(converted).lookingAt() || startsWithCountryCode(converted)) {
      return converted;
    }
    throw new InvalidFieldException(
        "mobile",
        region.isEmpty()
            ? "must have a country code, as in +447700900123, unless DOORBUSTER_PHONE_REGION is set"
            : "must have a country code, or be a complete number of region " + region);
  }

  /** Hashes each spelling under which an opt-out of the contact's address can be stored. */
  Stream<RecipientHash> hashSpellings(Channel channel, Contact contact) {
    if (channel == Channel.EMAIL && contact.email() != null) {
      return EmailAddresses.listSpellings(contact.email()).map(RecipientHash::ofEmailSpelling);
    }
    return channel == Channel.SMS && contact.mobile() != null
        ? listNumberSpellings(Contact.normalizeMobile(contact.mobile()))
            .map(RecipientHash::ofNumberSpelling)
        : Stream.empty();
  }

  /** Returns the digits that a stored number starts with, if {@code prefix} is part of a number. */
  Stream<String> listNumberPrefixes(String prefix) {
    var digits = PhoneNumberUtil.normalizeDigitsOnly(prefix);
    if (digits.isEmpty() || !prefix.matches("[+\\d ().-]+")) {
      return Stream.empty();
    }
    var significantDigits = digits.replaceFirst("^0+(?=\\d)", "");
    var countryCode =
        region.isEmpty() ? "" : String.valueOf(PHONE_NUMBERS.getCountryCodeForRegion(region));
    return (INTERNATIONAL_PREFIX.matcher(prefix).lookingAt()
            ? Stream.of(significantDigits, "00" + significantDigits)
            : Stream.of(digits, "00" + digits, countryCode + significantDigits))
        .distinct();
  }

  /** Returns the digits of each spelling of {@code mobile}. */
  Stream<String> listNumberSpellings(String mobile) {
    var nationalSpellings =
        (region.isEmpty() ? Optional.<PhoneNumber>empty() : parseNumber(mobile))
                .filter(number ->
                    number.getCountryCode() == PHONE_NUMBERS.getCountryCodeForRegion(region))
                .stream()
                .flatMap(number ->
                    Stream.of(
                        PHONE_NUMBERS.format(number, PhoneNumberFormat.NATIONAL),
                        PHONE_NUMBERS.getNationalSignificantNumber(number)));
    return Stream.concat(Stream.of(mobile), nationalSpellings)
        .map(PhoneNumberUtil::normalizeDigitsOnly)
        .distinct();
  }

  /**
   * Recognizes E.164 without its plus sign, which spreadsheets drop. National numbers have up to 11
   * digits, so at that length the number must also be in an assigned range.
   */
  private boolean startsWithCountryCode(String mobile) {
    var digits = PhoneNumberUtil.normalizeDigitsOnly(mobile);
    return digits.length() >= 11
        && parseNumber("+" + digits)
            .filter(number -> digits.length() > 11 || PHONE_NUMBERS.isValidNumber(number))
            .isPresent();
  }

  private Optional<PhoneNumber> parseNumber(String text) {
    try {
      return Optional.of(PHONE_NUMBERS.parse(text, region))
          .filter(number ->
              PHONE_NUMBERS.isPossibleNumberWithReason(number) == ValidationResult.IS_POSSIBLE);
    } catch (NumberParseException _) {
      return Optional.empty();
    }
  }
}
