package dev.doorbuster.push.provider.fcm;

import com.google.auth.Retryable;
import com.google.auth.oauth2.GoogleCredentials;
import com.google.auth.oauth2.ServiceAccountCredentials;
import dev.doorbuster.events.push.Channel;
import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.push.provider.AbstractProvider;
import dev.doorbuster.push.provider.OutboundMessage;
import dev.doorbuster.push.provider.ProviderProperties;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.push.provider.SendResult.Accepted;
import dev.doorbuster.push.provider.SendResult.AccountError;
import dev.doorbuster.push.provider.SendResult.InvalidMessage;
import dev.doorbuster.push.provider.SendResult.InvalidRecipient;
import dev.doorbuster.push.provider.SendResult.Rejected;
import dev.doorbuster.push.provider.SendResult.Retry;
import dev.doorbuster.push.provider.SendResult.TransientError;
import dev.doorbuster.push.provider.SendResult.Unknown;
import dev.doorbuster.push.provider.http.HttpResponse;
import dev.doorbuster.push.provider.http.HttpSender;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.eclipse.jetty.client.BytesRequestContent;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * App push through Firebase Cloud Messaging, with one request per device token. The message is
 * accepted if any device accepts it, because a retry would duplicate it on that device.
 */
@Component
@ConditionalOnProperty(name = ProviderProperties.APP_PROVIDER, havingValue = "fcm")
class FcmProvider extends AbstractProvider {
  private static final String SCOPE = "https://www.googleapis.com/auth/firebase.messaging";
  private static final String ERROR_TYPE = "type.googleapis.com/google.firebase.fcm.v1.FcmError";
  private static final AccountError ACCESS_TOKEN_REJECTED =
      new AccountError("FCM rejected the access token");

  // The minimum retry delays in the FCM documentation.
  private static final Duration SERVER_ERROR_DELAY = Duration.ofSeconds(10);
  private static final Duration QUOTA_DELAY = Duration.ofSeconds(60);

  /** The per-device result whose type comes first in this list is the result of the message. */
  private static final List<Class<? extends SendResult>> PRECEDENCE =
      List.of(
          Accepted.class,
          Unknown.class,
          AccountError.class,
          Retry.class,
          TransientError.class,
          Rejected.class,
          InvalidMessage.class,
          InvalidRecipient.class);

  private final HttpSender http;
  private final GoogleCredentials credentials;
  private final URI sendUrl;

  FcmProvider(FcmProperties properties, HttpSender http) throws IOException {
    super(
        "fcm",
        Channel.APP,
        HttpSender.calculateConcurrency(properties.ratePerSecond()),
        properties.ratePerSecond());
    this.http = http;
    try (var keyStream = Files.newInputStream(Path.of(properties.keyFile()))) {
      var account = ServiceAccountCredentials.fromStream(keyStream);
      var project =
          Validation.requirePresent("project_id in the FCM key file", account.getProjectId());
      credentials = account.createWithCustomRetryStrategy(false).createScoped(SCOPE);
      sendUrl = properties.url().resolve("/v1/projects/" + project + "/messages:send");
    }
  }

  @Override
  public SendResult send(OutboundMessage message) {
    var results = new ArrayList<SendResult>();
    for (var deviceToken : message.addresses()) {
      var result = send(message, deviceToken, false);
      if (ACCESS_TOKEN_REJECTED.equals(result)) {
        result = send(message, deviceToken, true);
      }
      results.add(result);
      if (result instanceof Unknown || (result instanceof Retry retry && retry.channelWide())) {
        break; // Each remaining device could cost another timeout.
      }
    }
    var invalidTokens =
        results.stream().flatMap(result -> result.invalidTokens().stream()).toList();
    var overallResult =
        results.stream()
            .min(Comparator.comparingInt(result -> PRECEDENCE.indexOf(result.getClass())))
            .orElse(new InvalidRecipient("no device", false));
    return switch (overallResult) {
      case Accepted accepted -> new Accepted(accepted.providerId(), invalidTokens, false);
      case InvalidRecipient invalid -> new InvalidRecipient(invalid.reason(), false, invalidTokens);
      default -> overallResult;
    };
  }

  private SendResult send(OutboundMessage message, String deviceToken, boolean forceRefresh) {
    try {
      if (forceRefresh) {
        credentials.refresh();
      } else {
        credentials.refreshIfExpired();
      }
    } catch (IOException e) {
      return e instanceof Retryable error && !error.isRetryable()
          ? new AccountError("Google rejected the service account's key")
          : new Retry("could not get an access token from Google", SERVER_ERROR_DELAY, true);
    }
    var accessToken = Objects.requireNonNull(credentials.getAccessToken()).getTokenValue();
    var body = new BytesRequestContent("application/json", buildRequestBody(message, deviceToken));
    var request = http.newPostRequest(sendUrl).body(body);
    request.headers(headers -> headers.put("Authorization", "Bearer " + accessToken));
    return http.send(request, response -> classifyResponse(response, deviceToken));
  }

  private static byte[] buildRequestBody(OutboundMessage message, String deviceToken) {
    var body = JsonMapper.shared().createObjectNode();
    var target = body.putObject("message").put("token", deviceToken);
    var notification = target.putObject("notification").put("body", message.text());
    if (message.subject() != null) {
      notification.put("title", message.subject());
    }
    target.putObject("data").put("deliveryId", message.deliveryId());
    return JsonMapper.shared().writeValueAsBytes(body);
  }

  private SendResult classifyResponse(HttpResponse response, String deviceToken) {
    if (response.isSuccess()) {

      return new Accepted(response.parseJson().path("name").stringValue(null));
    }
    var error = response.parseJson().path("error");
    var code = getErrorCode(error);
    var reason = response.formatReason("FCM", code);
    var errorMessage = error.path("message").asString("").toLowerCase(Locale.ROOT);
    if (code.equals("UNREGISTERED")
        || (response.getStatus() == 400 && errorMessage.contains("registration token is not"))) {
      return new InvalidRecipient(reason, false, List.of(deviceToken));
    }
    if (code.equals("SENDER_ID_MISMATCH")) {
      return new Rejected(reason); // Either the token or the key is from another project.
    }
    if (code.equals("INVALID_ARGUMENT")) {
      return new InvalidMessage(reason);
    }
    if (code.equals("QUOTA_EXCEEDED")) {
      // The code covers both a device's limit and the project's quota.
      var delay = response.getRetryAfter().orElse(QUOTA_DELAY);
      return errorMessage.contains("device")
          ? new Retry(reason, delay, false)
          : new TransientError(reason, delay, false);
    }
    return switch (response.getStatus()) {
      case 401 -> code.isEmpty() ? ACCESS_TOKEN_REJECTED : new AccountError(reason);
      case 429 -> new Retry(reason, response.getRetryAfter().orElse(QUOTA_DELAY), true);
      case 500, 503 -> {
        var requested = response.getRetryAfter().orElse(Duration.ZERO);
        var delay = requested.compareTo(SERVER_ERROR_DELAY) > 0 ? requested : SERVER_ERROR_DELAY;
        yield response.getStatus() == 503
            ? new Retry(reason, delay, true)
            : new TransientError(reason, delay, false);
      }
      default -> response.classifyByStatus(reason);
    };
  }

  private static String getErrorCode(JsonNode error) {
    for (var detail : error.path("details")) {
      if (detail.path("@type").asString("").equals(ERROR_TYPE)) {
        return detail.path("errorCode").asString("");
      }
    }
    return "";
  }
}
