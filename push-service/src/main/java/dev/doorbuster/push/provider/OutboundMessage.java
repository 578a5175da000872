package dev.doorbuster.push.provider;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One rendered message for one user.
 *
 * @param deliveryId unique, stable across attempts, and made of letters, digits, dots and dashes
 * @param addresses one e-mail address, one mobile number or the user's device tokens; empty only if
 *     {@link Provider#isAddressedByUserId()}
 * @param templateCode the provider-side template, whose parameters are {@code variables}
 * @param unsubscribeUrl the one-click unsubscribe link of a campaign e-mail
 */
public record OutboundMessage(
    String deliveryId,
    String userId,
    List<String> addresses,
    @Nullable String subject,
    String text,
    @Nullable String html,
    @Nullable String templateCode,
    Map<String, String> variables,
    @Nullable String unsubscribeUrl) {

  /** Returns the single address of an e-mail or SMS. */
  public String getAddress() {
    return addresses.getFirst();
  }
}
