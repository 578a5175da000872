package dev.doorbuster.push.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.push.provider.SendResult.Retry;
import dev.doorbuster.push.provider.http.HttpResponse;
import dev.doorbuster.push.provider.http.HttpSender;
import java.time.Clock;
import java.time.Duration;
import org.eclipse.jetty.client.BytesRequestContent;
import org.springframework.stereotype.Component;

/** Sends one signed webhook request, and disables the webhook on a 410 response. */
@Component
class WebhookClient implements AutoCloseable {
  private static final Duration TIMEOUT = Duration.ofSeconds(15);

  private final HttpSender http;
  private final WebhookService webhookService;
  private final Clock clock;

  WebhookClient(WebhookUrlValidator urlValidator, WebhookService webhookService, Clock clock) {
    this.http = new HttpSender(TIMEOUT, urlValidator.getAddressFilter());
    this.webhookService = webhookService;
    this.clock = clock;
  }

  SendResult send(Webhook webhook, String id, String payload) {
    long epochSeconds = clock.instant().getEpochSecond();
    var request =
        http.newPostRequest(webhook.getUrl())
            .headers(headers ->
                headers
                    .put("webhook-id", id)
                    .put("webhook-timestamp", epochSeconds)
                    .put(
                        "webhook-signature",
                        computeSignature(webhook.getSecret(), id, epochSeconds, payload)))
            .body(new BytesRequestContent("application/json", payload.getBytes(UTF_8)));
    // Receivers deduplicate by webhook-id, so a retry is safe. No failure is channel-wide.
    return switch (http.send(request, response -> classifyResponse(webhook, response))) {
      case SendResult.Unknown unknown -> Retry.forRecipient(unknown.reason());
      case Retry retry -> new Retry(retry.reason(), retry.minDelay(), false);
      case SendResult result -> result;
    };
  }

  private SendResult classifyResponse(Webhook webhook, HttpResponse response) {
    if (response.isSuccess()) {
      return new SendResult.Accepted(null);
    }
    var reason = "HTTP " + response.getStatus();
    if (response.getStatus() != 410) {
      return new Retry(reason, response.getRetryAfter().orElse(Duration.ZERO), false);
    }
    webhookService.disable(webhook.getId());
    return new SendResult.InvalidRecipient(reason, false);
  }

  static String computeSignature(String secret, String id, long epochSeconds, String payload) {
    try {
      return new com.standardwebhooks.Webhook(secret).sign(id, epochSeconds, payload);
    } catch (EmptyWebhookSecretException | WebhookSigningException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    http.close();
  }
}
