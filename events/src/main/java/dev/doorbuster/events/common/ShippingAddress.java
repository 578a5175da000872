package dev.doorbuster.events.common;

import dev.doorbuster.events.validation.Validation;
import org.jspecify.annotations.Nullable;

/**
 * The recipient and address of a shipment.
 *
 * @param address2 a second line, such as the apartment
 */
public record ShippingAddress(
    String name,
    String mobile,
    String address,
    @Nullable String city,
    @Nullable String region,
    @Nullable String postalCode,
    @Nullable String country,
    @Nullable String address2) {

  public ShippingAddress {
    Validation.requireText("name", name, 200);
    Validation.requireText("mobile", mobile, 40);
    Validation.requireText("address", address, 500);
    Validation.requireMaxLength("address2", address2, 500);
    Validation.requireMaxLength("city", city, 100);
    Validation.requireMaxLength("region", region, 100);
    Validation.requireMaxLength("postalCode", postalCode, 20);
    Validation.requireMaxLength("country", country, 100);
  }

  /** Creates an address without a second line. */
  public ShippingAddress(
      String name,
      String mobile,
      String address,
      @Nullable String city,
      @Nullable String region,
      @Nullable String postalCode,
      @Nullable String country) {
    this(name, mobile, address, city, region, postalCode, country, null);
  }
}
