package dev.doorbuster.system.upgrade;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import dev.doorbuster.stores.Loopback;
import dev.doorbuster.testkit.TestStores;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** A webhook is still called, with a signature from the secret that the release issued. */
final class WebhookScenario implements UpgradeScenario {

  private static final String USER_ID = "webhook-user";

  private record WebhookRequest(Headers headers, String body) {}

  private final UpgradeContext context;
  private final List<WebhookRequest> requests = new CopyOnWriteArrayList<>();
  private String secret = "";

  WebhookScenario(UpgradeContext context) {
    this.context = context;
  }

  @Override
  public void seed(ApiSnapshot snapshot) {
    var webhook =
        Map.of("url", Loopback.buildUrl(startReceiver()), "types", List.of("user.signed_in"));
    secret =
        context
            .system()
            .push()
            .admin()
            .post("/v1/webhooks", webhook)
            .expectStatus(201)
            .getString("secret");
    snapshot.registerPaths(context.system().push(), "/v1/webhooks");
  }

  @Override
  public void verify() throws GeneralSecurityException {
    context.system().stats().shop().post("/v1/sign-ins/" + USER_ID).expectStatus(201);
    WebhookRequest request =
        waitUntil(
                () ->
                    requests.stream()
                        .filter(candidate -> candidate.body().contains(USER_ID))
                        .findFirst(),
                Optional::isPresent)
            .orElseThrow();
    assertThat(request.headers().getFirst("webhook-signature"))
        .isEqualTo(computeSignature(request));
  }

  /** The signature as Standard Webhooks defines it. */
  private String computeSignature(WebhookRequest request) throws GeneralSecurityException {
    var mac = Mac.getInstance("HmacSHA256");
    mac.init(
        new SecretKeySpec(
            Base64.getDecoder().decode(secret.substring("whsec_".length())), "HmacSHA256"));
    String signedContent =
        String.join(
            ".",
            request.headers().getFirst("webhook-id"),
            request.headers().getFirst("webhook-timestamp"),
            request.body());
    return "v1," + Base64.getEncoder().encodeToString(mac.doFinal(signedContent.getBytes(UTF_8)));
  }

  /** Returns the port of a server that records requests until the JVM exits. */
  private int startReceiver() {
    try {
      var server = HttpServer.create(new InetSocketAddress(Loopback.ADDRESS, 0), 0);
      server.createContext(
          "/",
          exchange -> {
            try (exchange) {
              String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
              requests.add(new WebhookRequest(exchange.getRequestHeaders(), body));
              exchange.sendResponseHeaders(204, -1);
            }
          });
      server.start();
      TestStores.registerCleanup(() -> server.stop(0));
      return server.getAddress().getPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
