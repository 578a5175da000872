package dev.doorbuster.push.provider.alibaba;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.push.provider.AbstractProvider;
import dev.doorbuster.push.provider.OutboundMessage;
import dev.doorbuster.push.provider.ProviderProperties;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.push.provider.SendResult.Accepted;
import dev.doorbuster.push.provider.SendResult.AccountError;
import dev.doorbuster.push.provider.SendResult.InvalidMessage;
import dev.doorbuster.push.provider.SendResult.InvalidRecipient;
import dev.doorbuster.push.provider.SendResult.InvalidTemplate;
import dev.doorbuster.push.provider.SendResult.Rejected;
import dev.doorbuster.push.provider.SendResult.Retry;
import dev.doorbuster.push.provider.SendResult.TransientError;
import dev.doorbuster.push.provider.http.HttpResponse;
import dev.doorbuster.push.provider.http.HttpSender;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriUtils;
import tools.jackson.databind.json.JsonMapper;

/** SMS through Alibaba Cloud's SendSms API, which accepts approved templates only. */
@Component
@ConditionalOnProperty(name = ProviderProperties.SMS_PROVIDER, havingValue = "alibaba")
class AlibabaSmsProvider extends AbstractProvider {
  private static final String ALGORITHM = "ACS3-HMAC-SHA256";
  private static final String EMPTY_BODY_HASH = DigestUtils.sha256Hex("");

  /** Excludes commas, which the API treats as a separator between recipients. */
  private static final Pattern PHONE_NUMBER = Pattern.compile("\\+?\\d{5,20}");

  private static final Set<String> ACCOUNT_ERROR_CODES =
      Set.of(
          "isv.DAY_LIMIT_CONTROL",
          "isv.MONTH_LIMIT_CONTROL",
          "isv.AMOUNT_NOT_ENOUGH",
          "isv.OUT_OF_SERVICE",
          "isp.RAM_PERMISSION_DENY",
          "isv.ACCOUNT_NOT_EXISTS",
          "isv.ACCOUNT_ABNORMAL",
          "isv.PRODUCT_UN_SUBSCRIPT",
          "isv.PRODUCT_UNSUBSCRIBE",
          "isv.DENY_IP_RANGE",
          "isv.SMS_SIGNATURE_ILLEGAL",
          "isv.SMS_SIGN_ILLEGAL",
          "isv.SMS_SIGNATURE_SCENE_ILLEGAL");

  private static final Set<String> CONTENT_ERROR_CODES =
      Set.of(
          "isv.TEMPLATE_MISSING_PARAMETERS",
          "isv.INVALID_JSON_PARAM",
          "isv.INVALID_PARAMETERS",
          "isv.PARAM_LENGTH_LIMIT",
          "isv.PARAM_NOT_SUPPORT_URL",
          "isv.BLACK_KEY_CONTROL_LIMIT",
          "isv.SMS_CONTENT_ILLEGAL");

  private final HttpSender http;
  private final AlibabaProperties properties;
  private final Clock clock;

  AlibabaSmsProvider(AlibabaProperties properties, HttpSender http, Clock clock) {
    super(
        "alibaba",
        Channel.SMS,
        HttpSender.calculateConcurrency(properties.ratePerSecond()),
        properties.ratePerSecond());
    this.http = http;
    this.properties = properties;
    this.clock = clock;
  }

  @Override
  public boolean requiresTemplateCode() {
    return true;
  }

  @Override
  public SendResult send(OutboundMessage message) {
    if (message.templateCode() == null) {
      return new InvalidMessage("Alibaba Cloud needs a template with its template code");
    }
    if (!PHONE_NUMBER.matcher(message.getAddress()).matches()) {
      return new InvalidRecipient("not a mobile number", false);
    }
    var query =
        buildCanonicalQuery(
            Map.of(
                "PhoneNumbers", message.getAddress().replace("+", ""),
                "SignName", properties.signName(),
                "TemplateCode", message.templateCode(),
                "TemplateParam",
                    JsonMapper.shared().writeValueAsString(new TreeMap<>(message.variables())),
                "OutId", message.deliveryId()));
    var headers = new TreeMap<String, String>();
    headers.put("host", properties.url().getAuthority());
    headers.put("x-acs-action", "SendSms");
    headers.put("x-acs-version", "2017-05-25");
    headers.put("x-acs-date", clock.instant().truncatedTo(ChronoUnit.SECONDS).toString());
    headers.put("x-acs-signature-nonce", UUID.randomUUID().toString());
    headers.put("x-acs-content-sha256", EMPTY_BODY_HASH);
    var authorization =
        "%s Credential=%s,SignedHeaders=%s,Signature=%s"
            .formatted(
                ALGORITHM,
                properties.accessKeyId(),
                String.join(";", headers.keySet()),
                computeSignature(properties.accessKeySecret(), query, headers));
    headers.put("authorization", authorization);
    headers.put("accept", "application/json");
    var request = http.newPostRequest(properties.url().resolve("/?" + query));
    return http.send(
        request.headers(fields -> headers.forEach(fields::put)),
        AlibabaSmsProvider::classifyResponse);
  }

  static String buildCanonicalQuery(Map<String, String> parameters) {
    return new TreeMap<>(parameters)
        .entrySet().stream()
            .map(entry -> entry.getKey() + "=" + UriUtils.encode(entry.getValue(), UTF_8))
            .collect(joining("&"));
  }

  static String computeSignature(String secret, String query, SortedMap<String, String> headers) {
    var canonicalHeaders = new StringBuilder();
    headers.forEach(
        (name, value) -> canonicalHeaders.append(name).append(':').append(value).append('\n'));
    var signedHeaders = String.join(";", headers.keySet());
    var request =
        String.join("\n", "POST", "/", query, canonicalHeaders, signedHeaders, EMPTY_BODY_HASH);
    var stringToSign = ALGORITHM + "\n" + DigestUtils.sha256Hex(request);
    return new HmacUtils(HmacAlgorithms.HMAC_SHA_256, secret).hmacHex(stringToSign);
  }

  /** SMS service errors have HTTP status 200; API gateway errors have 4xx or 5xx. */
  private static SendResult classifyResponse(HttpResponse response) {
    var json = response.parseJson();
    var code = json.path("Code").asString("");
    var reason = response.formatReason("Alibaba Cloud", code);
    return switch (code) {
      case "OK" -> new Accepted(json.path("BizId").stringValue(null));
      case "isv.MOBILE_NUMBER_ILLEGAL", "isv.DOMESTIC_NUMBER_NOT_SUPPORTED" ->
          new InvalidRecipient(reason, false);
      case "isv.BUSINESS_LIMIT_CONTROL" -> new Retry(reason, Duration.ofHours(1), false);
      case "Throttling", "Throttling.User", "Throttling.Api" -> Retry.forChannel(reason);
      case "isp.SYSTEM_ERROR" -> new TransientError(reason);
      case "isv.SMS_TEMPLATE_ILLEGAL" -> new InvalidTemplate(reason);
      case "" -> response.classifyByStatus(reason);
      case String accountCode when ACCOUNT_ERROR_CODES.contains(accountCode) ->
          new AccountError(reason);
      case String contentCode when CONTENT_ERROR_CODES.contains(contentCode) ->
          new InvalidMessage(reason);
      case String other when other.startsWith("isv.") -> new Rejected(reason);
      // The gateway returns 400 for a bad signature or clock skew, whatever the message.
      default ->
          response.getStatus() == 400
              ? new AccountError(reason)
              : response.classifyByStatus(reason);
    };
  }
}
