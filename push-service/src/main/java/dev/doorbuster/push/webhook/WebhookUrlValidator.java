package dev.doorbuster.push.webhook;

import dev.doorbuster.platform.error.ApiException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.List;
import org.springframework.boot.http.client.InetAddressFilter;
import org.springframework.stereotype.Component;

/**
 * Restricts webhook destinations. Validation at creation only provides an early error. The
 * protection against SSRF is the same filter applied to each connection, because DNS records can
 * change.
 */
@Component
class WebhookUrlValidator {
  private final InetAddressFilter addressFilter;

  WebhookUrlValidator(WebhookProperties properties) {
    // ::/96 holds the deprecated IPv4-compatible addresses, which can embed any IPv4 address.
    addressFilter =
        properties.privateWebhooks()
            ? InetAddressFilter.all()
            : InetAddressFilter.externalAddresses().andNot("::/96");
  }

  InetAddressFilter getAddressFilter() {
    return addressFilter;
  }

  URI validate(String text) {
    try {
      var url = new URI(text);
      if (!text.matches("(?i)https?://[^/?#].*")) {
        throw ApiException.invalid("url", "must be an http or https URL");
      }
      // URL parses a host such as 127.1, for which URI.getHost returns null.
      if (!resolveAddresses(url.toURL().getHost()).stream().allMatch(addressFilter::matches)) {
        throw ApiException.unprocessable(
            "private_address",
            "url resolves to a private address, which requires DOORBUSTER_PRIVATE_WEBHOOKS=true");
      }
      if (url.getHost() == null || url.getPort() == 0 || url.getPort() > 65_535) {
        throw ApiException.invalid("url", "must have a valid host and port");
      }
      if (url.getUserInfo() != null) {
        throw ApiException.invalid("url", "must not contain a user name or password");
      }
      return url;
    } catch (URISyntaxException | MalformedURLException _) {
      throw ApiException.invalid("url", "must be an http or https URL");
    }
  }

  private static List<InetAddress> resolveAddresses(String host) {
    if (host.matches("(?i)(.*\\.)?localhost\\.?")) {
      return List.of(InetAddress.getLoopbackAddress());
    }
    try {
      return List.of(Inet4Address.ofPosixLiteral(host)); // Includes hex, octal and short forms.
    } catch (IllegalArgumentException _) {
      try {
        return List.of(InetAddress.getAllByName(host));
      } catch (UnknownHostException _) {
        return List.of(); // The DNS record may be created later.
      }
    }
  }
}
