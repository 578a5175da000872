package dev.doorbuster.push.provider.twilio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.push.config.PublicUrlProperties;
import dev.doorbuster.push.provider.AbstractProvider;
import dev.doorbuster.push.provider.OutboundMessage;
import dev.doorbuster.push.provider.ProviderProperties;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.push.provider.SendResult.Accepted;
import dev.doorbuster.push.provider.SendResult.AccountError;
import dev.doorbuster.push.provider.SendResult.InvalidMessage;
import dev.doorbuster.push.provider.SendResult.InvalidRecipient;
import dev.doorbuster.push.provider.SendResult.OptedOut;
import dev.doorbuster.push.provider.SendResult.Retry;
import dev.doorbuster.push.provider.http.HttpResponse;
import dev.doorbuster.push.provider.http.HttpSender;
import java.net.URI;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.eclipse.jetty.client.FormRequestContent;
import org.eclipse.jetty.util.Fields;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriComponentsBuilder;

/** SMS through Twilio's Messages API. */
@Component
@ConditionalOnProperty(name = ProviderProperties.SMS_PROVIDER, havingValue = "twilio")
class TwilioProvider extends AbstractProvider {
  static final String CALLBACK_PATH = "/v1/callbacks/twilio/";

  /** The recipient replied STOP. */
  static final String OPT_OUT_CODE = "21610";

  /** Permanent recipient errors: not a mobile number, and landline. */
  static final Set<String> SUPPRESSION_CODES = Set.of("21614", "21635");

  private final HttpSender http;
  private final TwilioProperties properties;
  private final String publicUrl;
  private final URI sendUrl;
  private final String authorization;

  TwilioProvider(TwilioProperties properties, PublicUrlProperties urlProperties, HttpSender http) {
    super(
        "twilio",
        Channel.SMS,
        HttpSender.calculateConcurrency(properties.ratePerSecond()),
        properties.ratePerSecond());
    this.http = http;
    this.properties = properties;
    this.publicUrl = urlProperties.publicUrl();
    sendUrl =
        properties
            .url()
            .resolve("/2010-04-01/Accounts/" + properties.accountSid() + "/Messages.json");
    authorization =
        "Basic "
            + HttpHeaders.encodeBasicAuth(properties.accountSid(), properties.authToken(), UTF_8);
  }

  @Override
  public SendResult send(OutboundMessage message) {
    var form = new Fields(true);
    form.add("To", message.getAddress());
    var isMessagingService = properties.from().matches("MG\\p{XDigit}{32}");
    form.add(isMessagingService ? "MessagingServiceSid" : "From", properties.from());
    form.add("Body", message.text());
    if (receivesCallbacks()) {
      form.add("StatusCallback", buildCallbackUrl(publicUrl, message.deliveryId()));
    }
    var request =
        http.newPostRequest(sendUrl)
            .headers(headers -> headers.put("Authorization", authorization))
            .body(new FormRequestContent(form));
    return http.send(request, this::classifyResponse);
  }

  /** An http:// public URL is assumed to be local, and so unreachable from Twilio. */
  private boolean receivesCallbacks() {
    return publicUrl.startsWith("https://");
  }

  private SendResult classifyResponse(HttpResponse response) {
    if (response.isSuccess()) {
      return new Accepted(
          response.parseJson().path("sid").stringValue(null), List.of(), receivesCallbacks());
    }
    var code = response.parseJson().path("code").asString("");
    var reason = response.formatReason("Twilio", code);
    if (SUPPRESSION_CODES.contains(code)) {
      return new InvalidRecipient(reason, true);
    }
    return switch (code) {
      case OPT_OUT_CODE -> new OptedOut(reason);
      case "21211", "21268", "21612", "21408" -> new InvalidRecipient(reason, false);
      case "21604", "21617" -> new InvalidMessage(reason);
      case "20003", "21606", "21608", "21609", "21659", "21660", "21661" ->
          new AccountError(reason);
      case "21611" -> new Retry(reason, Duration.ofMinutes(5), true); // The sender's queue is full.
      default -> response.classifyByStatus(reason);
    };
  }

  /**
   * Verifies {@code signature} against the public callback URL, which differs from the request URL
   * behind a proxy. Twilio signs the URL with or without the port, so both forms are checked.
   */
  boolean verifySignature(String deliveryId, Map<String, List<String>> form, String signature) {
    var url = URI.create(publicUrl);
    return Stream.of(-1, url.getPort() == -1 ? 443 : url.getPort())
        .map(port -> UriComponentsBuilder.fromUri(url).port(port).build().toUriString())
        .map(base ->
            computeSignature(properties.authToken(), buildCallbackUrl(base, deliveryId), form))
        .anyMatch(
            expected -> MessageDigest.isEqual(expected.getBytes(UTF_8), signature.getBytes(UTF_8)));
  }

  static String computeSignature(String token, String url, Map<String, List<String>> form) {
    var text = new StringBuilder(url);
    new TreeMap<>(form)
        .forEach((name, values) -> values.forEach(value -> text.append(name).append(value)));
    var hmac = new HmacUtils(HmacAlgorithms.HMAC_SHA_1, token).hmac(text.toString());
    return Base64.getEncoder().encodeToString(hmac);
  }

  /** Includes {@code deliveryId}, so that a callback can resolve a send with an unknown result. */
  private static String buildCallbackUrl(String base, String deliveryId) {
    return base + CALLBACK_PATH + deliveryId;
  }
}
