package dev.doorbuster.push.provider.smtp;

import dev.doorbuster.push.provider.OutboundMessage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.boot.ssl.DefaultSslBundleRegistry;
import org.springframework.boot.ssl.SslBundles;

/** Creates an {@link SmtpProvider} by binding properties, as the application does. */
final class SmtpTestFixture {
  /** A literal for 127.0.0.1 that the provider does not recognize as local. */
  static final String LOOPBACK_TREATED_AS_REMOTE = "127.1";

  private SmtpTestFixture() {}

  static SmtpProvider createProvider(int port, Map<String, ?> overrides) {
    return createProvider(port, overrides, new DefaultSslBundleRegistry());
  }

  static SmtpProvider createProvider(int port, Map<String, ?> overrides, SslBundles bundles) {
    var properties = new HashMap<String, Object>();
    properties.put("spring.mail.host", "127.0.0.1");
    properties.put("spring.mail.port", port);
    properties.put("doorbuster.mail.from", "Café <hello@shop.example>");
    properties.put("doorbuster.mail.connections", 4);
    properties.putAll(overrides);
    var binder = new Binder(new MapConfigurationPropertySource(properties));
    try {
      return new SmtpProvider(
          binder.bindOrCreate("spring.mail", SmtpServerProperties.class),
          binder.bindOrCreate("doorbuster.mail", MailProperties.class),
          bundles,
          Clock.systemUTC());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static OutboundMessage createCampaignMail(String subject, String text, String html) {
    var to = List.of("ann@example.com");
    var unsubscribe = "https://shop.example/v1/unsubscribe/t";
    return new OutboundMessage("d-1", "42", to, subject, text, html, null, Map.of(), unsubscribe);
  }
}
