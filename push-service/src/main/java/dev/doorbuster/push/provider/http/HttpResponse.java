package dev.doorbuster.push.provider.http;

import dev.doorbuster.push.provider.SendResult;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.jetty.client.Response;
import org.eclipse.jetty.http.HttpDateTime;
import org.eclipse.jetty.http.HttpHeader;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** A response from an external service. The body may be a proxy's error page instead of JSON. */
public final class HttpResponse {
  private static final long MAX_RETRY_AFTER_SECONDS = Duration.ofDays(1).toSeconds();

  private final Response response;
  private final byte[] body;

  HttpResponse(Response response, byte[] body) {
    this.response = response;
    this.body = body;
  }

  public int getStatus() {
    return response.getStatus();
  }

  public boolean isSuccess() {
    return getStatus() / 100 == 2;
  }

  /** Parses {@code Retry-After} as seconds or an HTTP date, capped at one day. */
  public Optional<Duration> getRetryAfter() {
    var value = response.getHeaders().get(HttpHeader.RETRY_AFTER);
    if (value == null) {
      return Optional.empty();
    }
    long seconds =
        value.matches("\\d{1,18}")
            ? Long.parseLong(value)
            : (HttpDateTime.parseToEpoch(value) - System.currentTimeMillis()) / 1000;
    return seconds < 0
        ? Optional.empty()
        : Optional.of(Duration.ofSeconds(Math.min(seconds, MAX_RETRY_AFTER_SECONDS)));
  }

  /** Returns a missing node if the body is not JSON. */
  public JsonNode parseJson() {
    try {
      return JsonMapper.shared().readTree(body);
    } catch (JacksonException _) {
      return MissingNode.getInstance();
    }
  }

  /** Omits the provider's error message, which can contain the recipient's address. */
  public String formatReason(String provider, String code) {
    var codeSuffix = code.matches("[\\w.]{1,80}") ? " " + code : "";
    return provider + codeSuffix + " (HTTP " + getStatus() + ")";
  }

  /** Classifies a response that has no known provider error code. */
  public SendResult classifyByStatus(String reason) {
    return switch (getStatus()) {
      case 429 -> new SendResult.Retry(reason, getRetryAfter().orElse(Duration.ZERO), true);
      case 413, 414 -> new SendResult.InvalidMessage(reason);
      case 400, 422 -> new SendResult.Rejected(reason);
      case 502, 503 ->
          new SendResult.TransientError(reason, getRetryAfter().orElse(Duration.ZERO), true);
      default ->
          getStatus() >= 300 && getStatus() < 500
              ? new SendResult.AccountError(reason)
              : new SendResult.Unknown(reason);
    };
  }
}
