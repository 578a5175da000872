package dev.doorbuster.push.provider.smtp;

import static dev.doorbuster.push.provider.ProviderTestFixture.createMessage;
import static dev.doorbuster.push.provider.ProviderTestFixture.describeResult;
import static dev.doorbuster.push.provider.TestCertificates.LOOPBACK_CERTIFICATE;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.ssl.DefaultSslBundleRegistry;
import org.subethamail.smtp.server.SMTPServer;

class SmtpTlsTest {
  @ParameterizedTest
  @CsvSource({
    "true, 127.0.0.1, trusted, accepted",
    "true, 127.0.0.1, '', account",
    "true, localhost, trusted, account",
    "false, 127.0.0.1, trusted, accepted",
    "false, 127.0.0.1, '', account",
    "false, localhost, trusted, account"
  })
  void tlsRequiresTrustedCertificateWithMatchingHostName(
      boolean startTls, String host, String bundle, String expected) {
    var builder =
        SMTPServer.port(0)
            .bindAddress(InetAddress.getLoopbackAddress())
            .hostName("localhost")
            .messageHandler((_, _, _, _) -> {});
    var tls = LOOPBACK_CERTIFICATE.createSslContext();
    var server =
        (startTls
                ? builder.requireTLS().startTlsSocketFactory(tls)
                : builder.serverSocketFactory(tls))
            .build();
    server.start();
    var properties =
        Map.of(
            "spring.mail.host",
            host,
            "spring.mail.ssl.bundle",
            bundle,
            "spring.mail.ssl.enabled",
            "" + !startTls,
            "spring.mail.properties.mail.smtp.starttls.enable",
            "" + startTls);
    var bundles = new DefaultSslBundleRegistry("trusted", LOOPBACK_CERTIFICATE);
    try (var smtp =
        SmtpTestFixture.createProvider(server.getPortAllocated(), properties, bundles)) {
      var result = smtp.send(createMessage("ann@example.com"));
      assertThat(describeResult(result)).as("%s", result).isEqualTo(expected);
    } finally {
      server.stop();
    }
  }
}
