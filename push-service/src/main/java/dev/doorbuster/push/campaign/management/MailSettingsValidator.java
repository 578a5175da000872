package dev.doorbuster.push.campaign.management;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.push.config.Hosts;
import dev.doorbuster.push.config.PublicUrlProperties;
import java.util.ArrayList;
import java.util.List;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriComponentsBuilder;

/** Detects development defaults in a service whose mail reaches real recipients. */
@Component
class MailSettingsValidator {

  private final List<String> errors = new ArrayList<>();

  MailSettingsValidator(
      @Value("${spring.mail.host:}") String mailHost,
      @Value("${doorbuster.mail-catcher-host}") String mailCatcherHost,
      @Value("${doorbuster.mail.from}") String sender,
      PublicUrlProperties urls) {
    if (Hosts.isLoopback(mailHost) || mailHost.equals(mailCatcherHost)) {
      return;
    }
    var linkHost = UriComponentsBuilder.fromUriString(urls.publicUrl()).build().getHost();
    if (linkHost == null || Hosts.isLoopback(linkHost)) {
      errors.add(
          "DOORBUSTER_PUBLIC_URL must be a URL at which recipients can open their unsubscribe link, not "
              + urls.publicUrl());
    }
    if (Hosts.isLoopback(sender.substring(sender.lastIndexOf('@') + 1).replace(">", "").strip())) {
      errors.add("DOORBUSTER_MAIL_FROM must be an address in the shop's domain, not " + sender);
    }
  }

  void requireProductionSettings() {
    if (!errors.isEmpty()) {
      throw ApiException.unprocessable(
          "channel_not_configured",
          "SPRING_MAIL_HOST is a remote server, so " + String.join(", and ", errors));
    }
  }
}
