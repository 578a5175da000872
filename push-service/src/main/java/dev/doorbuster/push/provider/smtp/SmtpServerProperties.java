package dev.doorbuster.push.provider.smtp;

import dev.doorbuster.push.config.Hosts;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.ssl.SslBundles;
import org.springframework.context.annotation.Conditional;
import org.springframework.util.StringUtils;

/**
 * The standard {@code spring.mail} properties. Boot's mail auto-configuration is not used because
 * it would add a mail sender and a health indicator to every service in the same process.
 */
@ConfigurationProperties("spring.mail")
@Conditional(SmtpEnabledCondition.class)
public record SmtpServerProperties(
    String host,
    @Nullable Integer port,
    @Nullable String username,
    @Nullable String password,
    @DefaultValue("smtp") String protocol,
    @DefaultValue Ssl ssl,
    @DefaultValue Map<String, String> properties) {

  /** Implicit TLS, and the SSL bundle with the trusted certificates. */
  public record Ssl(boolean enabled, @Nullable String bundle) {}

  /** Returns the prefix of the Jakarta Mail properties for {@link #protocol}. */
  String getPropertyPrefix() {
    return "mail." + protocol + ".";
  }

  boolean hasCredentials() {
    return StringUtils.hasText(username);
  }

  /** Returns safe defaults overridden by {@link #properties}; Jakarta Mail sets no timeouts. */
  Properties toSessionProperties(String heloDomain, SslBundles bundles) {
    boolean remote = !Hosts.isLoopback(host);
    boolean tls = ssl.enabled() || protocol.equals("smtps") || Integer.valueOf(465).equals(port);
    var session = new Properties();
    session.put(getPropertyPrefix() + "connectiontimeout", "5000");
    session.put(getPropertyPrefix() + "timeout", "30000");
    session.put(getPropertyPrefix() + "writetimeout", "15000");
    session.put(getPropertyPrefix() + "quitwait", "false");
    session.put(getPropertyPrefix() + "localhost", heloDomain);
    session.put(getPropertyPrefix() + "ssl.enable", Boolean.toString(tls));
    session.put(getPropertyPrefix() + "starttls.enable", Boolean.toString(remote));
    // Neither mail nor credentials may be sent to a remote host in plaintext.
    session.put(getPropertyPrefix() + "starttls.required", Boolean.toString(remote));
    session.put(getPropertyPrefix() + "socketFactory", new NoDelaySocketFactory());
    session.put(getPropertyPrefix() + "socketFactory.fallback", "false");
    if (StringUtils.hasText(ssl.bundle())) {
      var context = bundles.getBundle(ssl.bundle()).createSslContext();
      session.put(getPropertyPrefix() + "ssl.socketFactory", context.getSocketFactory());
    }
    session.putAll(properties);
    return session;
  }
}
