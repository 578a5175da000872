package dev.doorbuster.push.provider.http;

import static dev.doorbuster.push.provider.ProviderTestFixture.HTTP;
import static dev.doorbuster.push.provider.ProviderTestFixture.describeResult;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.push.provider.StubHttpServer;
import dev.doorbuster.push.provider.StubHttpServer.Response;
import dev.doorbuster.push.provider.TestCertificates;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.springframework.boot.http.client.InetAddressFilter;

class HttpSenderTest {
  private static SendResult sendPost(HttpSender http, URI url) {
    return http.send(
        http.newPostRequest(url),
        response ->
            response.isSuccess()
                ? new SendResult.Accepted(null)
                : response.classifyByStatus("rejected"));
  }

  @Test
  void connectFailureIsRetryable() throws Exception {
    try (var notListening = new Socket()) {
      notListening.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      var url = URI.create("http://127.0.0.1:" + notListening.getLocalPort());
      assertThat(describeResult(sendPost(HTTP, url))).isEqualTo("channel retry");
    }
  }

  @Test
  void disconnectAfterRequestIsUnknownAndNotResent() {
    try (var stubServer = new StubHttpServer(_ -> Response.DISCONNECT)) {
      assertThat(describeResult(sendPost(HTTP, stubServer.getUrl()))).isEqualTo("unknown");
      assertThat(stubServer.getRequests()).hasSize(1);
    }
  }

  @Test
  void readTimeoutIsUnknown() throws Exception {
    try (var unresponsiveServer = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      var request =
          HTTP.newPostRequest(URI.create("http://127.0.0.1:" + unresponsiveServer.getLocalPort()));
      request.idleTimeout(200, TimeUnit.MILLISECONDS);
      assertThat(describeResult(HTTP.send(request, response -> response.classifyByStatus(""))))
          .isEqualTo("unknown");
    }
  }

  @Test
  void untrustedCertificateIsRetryable() throws Exception {
    var server = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.setHttpsConfigurator(
        new HttpsConfigurator(TestCertificates.LOOPBACK_CERTIFICATE.createSslContext()));
    server.start();
    try {
      assertThat(sendPost(HTTP, URI.create("https://127.0.0.1:" + server.getAddress().getPort())))
          .isEqualTo(SendResult.Retry.forChannel("could not connect: SSLHandshakeException"));
    } finally {
      server.stop(0);
    }
  }

  @Test
  void redirectIsNotFollowed() {
    try (var stubServer =
        new StubHttpServer(_ -> new Response(307, "", Map.of("Location", "/other")))) {
      assertThat(describeResult(sendPost(HTTP, stubServer.getUrl()))).isEqualTo("account");
      assertThat(stubServer.getRequests()).hasSize(1);
    }
  }

  @Test
  void oversizedResponseIsClassifiedByStatus() {
    try (var stubServer = new StubHttpServer(_ -> new Response(200, "x".repeat(1 << 20)))) {
      assertThat(describeResult(sendPost(HTTP, stubServer.getUrl()))).isEqualTo("accepted");
    }
  }

  @Test
  void retryAfterHeaderAcceptsHttpDate() {
    var inAnHour = ZonedDateTime.now(ZoneOffset.UTC).plusHours(1);
    var header = Map.of("Retry-After", DateTimeFormatter.RFC_1123_DATE_TIME.format(inAnHour));
    try (var stubServer = new StubHttpServer(_ -> new Response(429, "", header))) {
      var retry = (SendResult.Retry) sendPost(HTTP, stubServer.getUrl());
      assertThat(retry.minDelay()).isBetween(Duration.ofMinutes(55), Duration.ofHours(1));
    }
  }

  @Test
  void filteredAddressIsBlockedAsLiteralAndAsHostName() {
    try (var stubServer = new StubHttpServer(_ -> new Response(200, ""));
        var http = new HttpSender(Duration.ofSeconds(30), InetAddressFilter.externalAddresses())) {
      var expected = SendResult.Retry.forChannel("the host has no public address");
      assertThat(sendPost(http, stubServer.getUrl())).isEqualTo(expected);
      var byName = URI.create("http://localhost:" + stubServer.getUrl().getPort());
      assertThat(sendPost(http, byName)).isEqualTo(expected);
      assertThat(stubServer.getRequests()).isEmpty();
    }
  }
}
