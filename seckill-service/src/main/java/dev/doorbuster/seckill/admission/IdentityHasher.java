package dev.doorbuster.seckill.admission;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import dev.doorbuster.events.common.ShippingAddress;
import dev.doorbuster.seckill.sale.SaleRuleException;
import dev.doorbuster.seckill.sale.SaleRuleException.Reason;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import dev.doorbuster.seckill.sale.SaleTerms;
import java.text.Normalizer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.jspecify.annotations.Nullable;

/** Normalizes an entry's {@code onePer} values, and hashes them with the sale's secret. */
final class IdentityHasher {
  private static final Pattern COMBINING_MARKS =
      Pattern.compile("(?<=\\p{IsLatin})\\p{M}+|\\p{Cf}");
  private static final Pattern WORD = Pattern.compile("\\p{Nd}+|[\\p{L}\\p{M}]+");

  private static final Map<String, String> ABBREVIATIONS =
      Map.ofEntries(
          Map.entry("street", "st"),
          Map.entry("road", "rd"),
          Map.entry("avenue", "ave"),
          Map.entry("boulevard", "blvd"),
          Map.entry("drive", "dr"),
          Map.entry("lane", "ln"),
          Map.entry("court", "ct"),
          Map.entry("north", "n"),
          Map.entry("south", "s"),
          Map.entry("east", "e"),
          Map.entry("west", "w"),
          Map.entry("apartment", ""),
          Map.entry("apt", ""),
          Map.entry("flat", ""),
          Map.entry("suite", ""),
          Map.entry("unit", ""));

  private IdentityHasher() {}

  /** Returns 16-byte digests in hex; none for a sale without {@code onePer}. */
  static List<String> hashValues(
      SaleSnapshot sale, @Nullable ShippingAddress shipTo, List<String> identities) {
    if (sale.terms().onePer().isEmpty()) {
      return List.of();
    }
    var hmac = new HmacUtils(HmacAlgorithms.HMAC_SHA_256, requireNonNull(sale.identitySecret()));
    var digests = new LinkedHashSet<String>();
    for (var kind : sale.terms().onePer()) {
      var values =
          switch (kind) {
            case MOBILE -> normalizeMobile(requireAddress(shipTo));
            case ADDRESS -> List.of(normalizeAddress(requireAddress(shipTo)));
            case IDENTITY -> identities;
          };
      if (values.isEmpty()) {
        throw createMissingValue(
            kind == SaleTerms.OnePer.MOBILE ? "shipTo.mobile with digits" : "identity");
      }
      values.forEach(value -> digests.add(hmac.hmacHex(kind + ":" + value).substring(0, 32)));
    }
    return List.copyOf(digests);
  }

  /**
   * Returns the number without its country code or trunk prefix. A number with neither {@code +}
   * nor a leading zero may or may not start with a country code, so both readings are returned.
   */
  static List<String> normalizeMobile(ShippingAddress shipTo) {
    var mobile = Normalizer.normalize(shipTo.mobile(), Normalizer.Form.NFKC);
    var digits = PhoneNumberUtil.normalizeDigitsOnly(mobile);
    var significantDigits = digits.replaceFirst("^0+", "");
    if (significantDigits.isEmpty()) {
      return List.of();
    }
    boolean isInternational = mobile.contains("+") || digits.startsWith("00");
    if (!isInternational && digits.startsWith("0")) {
      return List.of(significantDigits);
    }
    try {
      var phoneNumbers = PhoneNumberUtil.getInstance();
      var number = phoneNumbers.parse("+" + significantDigits, null);
      var national = Long.toString(number.getNationalNumber());
      if (isInternational) {
        return List.of(national);
      }
      return phoneNumbers.isPossibleNumber(number) ? List.of(digits, national) : List.of(digits);
    } catch (NumberParseException _) {
      return List.of(significantDigits);
    }
  }

  /** Ignores the name, region and country, and the city if there is a postal code. */
  static String normalizeAddress(ShippingAddress shipTo) {
    var postalCode = normalizeText(shipTo.postalCode(), false).replace(" ", "");
    return normalizeText(shipTo.address() + " " + requireNonNullElse(shipTo.address2(), ""), true)
        + "|"
        + (postalCode.isEmpty() ? normalizeText(shipTo.city(), true) : postalCode);
  }

  /** Removes case, accents and separators, except those that keep two numbers apart. */
  private static String normalizeText(@Nullable String text, boolean abbreviate) {
    var decomposed = Normalizer.normalize(requireNonNullElse(text, ""), Normalizer.Form.NFKD);
    var folded = decomposed.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    var result = new StringBuilder();
    for (var words = WORD.matcher(COMBINING_MARKS.matcher(folded).replaceAll("")); words.find(); ) {
      var word = words.group();
      if (Character.isDigit(word.codePointAt(0))) {
        result.append(PhoneNumberUtil.normalizeDigitsOnly(word)).append(' ');
      } else {
        result.append(abbreviate ? ABBREVIATIONS.getOrDefault(word, word) : word);
      }
    }
    return result.toString();
  }

  private static ShippingAddress requireAddress(@Nullable ShippingAddress shipTo) {
    if (shipTo == null) {
      throw createMissingValue("shipTo");
    }
    return shipTo;
  }

  private static SaleRuleException createMissingValue(String field) {
    return new SaleRuleException(Reason.REQUIRED, field + " is required by the sale's onePer");
  }
}
