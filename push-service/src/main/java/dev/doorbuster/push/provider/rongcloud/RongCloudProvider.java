package dev.doorbuster.push.provider.rongcloud;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.push.provider.AbstractProvider;
import dev.doorbuster.push.provider.OutboundMessage;
import dev.doorbuster.push.provider.ProviderProperties;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.push.provider.SendResult.Accepted;
import dev.doorbuster.push.provider.SendResult.AccountError;
import dev.doorbuster.push.provider.SendResult.InvalidMessage;
import dev.doorbuster.push.provider.SendResult.Rejected;
import dev.doorbuster.push.provider.SendResult.Retry;
import dev.doorbuster.push.provider.SendResult.TransientError;
import dev.doorbuster.push.provider.SendResult.Unknown;
import dev.doorbuster.push.provider.http.HttpResponse;
import dev.doorbuster.push.provider.http.HttpSender;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.codec.digest.DigestUtils;
import org.eclipse.jetty.client.FormRequestContent;
import org.eclipse.jetty.util.Fields;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * App push as RongCloud system messages, addressed by user ID. RongCloud's SDK is not used because
 * it disables certificate validation for the whole JVM.
 */
@Component
@ConditionalOnProperty(name = ProviderProperties.APP_PROVIDER, havingValue = "rongcloud")
class RongCloudProvider extends AbstractProvider {

  private final HttpSender http;
  private final RongCloudProperties properties;
  private final Clock clock;
  private final SecureRandom random = new SecureRandom();
  private final AtomicInteger hostIndex = new AtomicInteger();

  RongCloudProvider(RongCloudProperties properties, HttpSender http, Clock clock) {
    super(
        "rongcloud",
        Channel.APP,
        HttpSender.calculateConcurrency(properties.ratePerSecond()),
        properties.ratePerSecond());
    this.http = http;
    this.properties = properties;
    this.clock = clock;
  }

  @Override
  public boolean isAddressedByUserId() {
    return true;
  }

  @Override
  public SendResult send(OutboundMessage message) {
    var nonce = HexFormat.of().toHexDigits(random.nextLong());
    var timestamp = Long.toString(clock.millis());
    int index = hostIndex.get();
    var request =
        http.newPostRequest(properties.urls().get(index).resolve("/message/system/publish.json"))
            .headers(headers ->
                headers
                    .put("App-Key", properties.appKey())
                    .put("Nonce", nonce)
                    .put("Timestamp", timestamp)
                    .put("Signature", computeSignature(properties.appSecret(), nonce, timestamp)))
            .body(new FormRequestContent(buildForm(message)));
    var result = http.send(request, this::classifyResponse);
    if (result instanceof Retry || result instanceof TransientError || result instanceof Unknown) {
      hostIndex.compareAndSet(index, (index + 1) % properties.urls().size());
    }
    return result;
  }

  private Fields buildForm(OutboundMessage message) {
    var form = new Fields(true);
    form.add("fromUserId", properties.from());
    form.add("toUserId", message.userId());
    form.add("objectName", "RC:TxtMsg");
    form.add("content", JsonMapper.shared().writeValueAsString(Map.of("content", message.text())));
    form.add("pushContent", Objects.requireNonNullElse(message.subject(), message.text()));
    // If enabled for the account, RongCloud deduplicates by msgRandom for one minute.
    var hash = DigestUtils.sha256Hex(message.deliveryId());
    form.add("msgRandom", Long.toString(HexFormat.fromHexDigitsToLong(hash, 0, 15)));
    return form;
  }

  static String computeSignature(String secret, String nonce, String timestamp) {
    return DigestUtils.sha1Hex(secret + nonce + timestamp);
  }

  private SendResult classifyResponse(HttpResponse response) {
    var json = response.parseJson();
    var code = json.path("code").asString("");
    var reason = response.formatReason("RongCloud", code);
    return switch (code) {
      case "200" -> new Accepted(json.at("/messageUIDs/0/messageUID").stringValue(null));
      case "1000" -> new TransientError(reason);
      case "1008" -> Retry.forChannel(reason);
      // 1002 means an invalid parameter, which includes an unknown app key.
      case "1002" -> new Rejected(reason);
      case "1003", "1005" -> new InvalidMessage(reason);
      case "1001", "1004", "1006", "1007", "1009", "2007" -> new AccountError(reason);
      default -> response.classifyByStatus(reason);
    };
  }
}
