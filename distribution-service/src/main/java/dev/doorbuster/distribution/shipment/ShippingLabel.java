package dev.doorbuster.distribution.shipment;

import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.events.validation.Validation;
import java.net.URI;
import java.net.URISyntaxException;
import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/** The carrier and its tracking number for a shipment. */
public record ShippingLabel(String carrier, String trackingNumber, @Nullable String trackingUrl) {

  public ShippingLabel {
    carrier = normalizeLine("carrier", carrier);
    trackingNumber =
        Validation.requireUnrounded(
            "trackingNumber", normalizeLine("trackingNumber", trackingNumber));
    trackingUrl =
        trackingUrl == null || trackingUrl.isBlank() ? null : requireHttpsUrl(trackingUrl.strip());
  }

  public ShippingLabel(String carrier, String trackingNumber) {
    this(carrier, trackingNumber, null);
  }

  boolean isSameAs(ShippingLabel other) {
    return carrier.equalsIgnoreCase(other.carrier) && trackingNumber.equals(other.trackingNumber);
  }

  private static String requireHttpsUrl(String text) {
    Validation.requireMaxLength("trackingUrl", text, 1000);
    try {
      var url = new URI(text);
      if ("https".equalsIgnoreCase(url.getScheme())
          && url.getHost() != null
          && url.getUserInfo() == null) {
        return text;
      }
    } catch (URISyntaxException e) {
      throw new InvalidFieldException("trackingUrl", "is not a valid URL: " + e.getReason());
    }
    throw new InvalidFieldException(
        "trackingUrl", "must be an https URL with a host and no user name");
  }

  private static String normalizeLine(String field, String value) {
    // NFKC normalizes no-break spaces, combining accents and full-width digits in pasted text.
    var normalized =
        Normalizer.normalize(Validation.requirePresent(field, value), Normalizer.Form.NFKC);
    var text = Validation.requireText(field, normalized.strip(), 100);
    if (text.chars().anyMatch(Character::isISOControl)) {
      throw new InvalidFieldException(field, "must not contain line breaks or control characters");
    }
    return text;
  }
}
