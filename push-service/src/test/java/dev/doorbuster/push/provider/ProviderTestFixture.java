package dev.doorbuster.push.provider;

import dev.doorbuster.push.provider.SendResult.Accepted;
import dev.doorbuster.push.provider.SendResult.AccountError;
import dev.doorbuster.push.provider.SendResult.InvalidMessage;
import dev.doorbuster.push.provider.SendResult.InvalidRecipient;
import dev.doorbuster.push.provider.SendResult.Retry;
import dev.doorbuster.push.provider.SendResult.Unknown;
import dev.doorbuster.push.provider.http.HttpSender;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.springframework.boot.http.client.InetAddressFilter;

/** Shared data and helpers for provider tests. */
public final class ProviderTestFixture {
  public static final HttpSender HTTP =
      new HttpSender(Duration.ofSeconds(30), InetAddressFilter.all());
  public static final String TEXT = "Tom & Jerry: 50% + 你好";

  private ProviderTestFixture() {}

  public static OutboundMessage createMessage(String... addresses) {
    var variables = Map.of("name", "A b*~+商", "count", "2");
    return new OutboundMessage(
        "d-1", "42", List.of(addresses), "Sale", TEXT, null, "SMS_1", variables, null);
  }

  /** Formats {@code result} as in the expected column of the parameterized tests. */
  public static String describeResult(SendResult result) {
    return switch (result) {
      case Accepted _ -> "accepted";
      case Retry retry ->
          (retry.channelWide() ? "channel retry" : "retry")
              + (retry.minDelay().isZero() ? "" : " " + retry.minDelay().toSeconds() + "s");
      case InvalidRecipient invalid -> invalid.suppress() ? "suppress" : "recipient";
      case InvalidMessage _ -> "message";
      case SendResult.OptedOut _ -> "opt-out";
      case SendResult.InvalidTemplate _ -> "template";
      case SendResult.Rejected _ -> "rejected";
      case SendResult.TransientError error ->
          (error.maybeSent() ? "transient unknown" : "transient")
              + (error.minDelay().isZero() ? "" : " " + error.minDelay().toSeconds() + "s");
      case AccountError _ -> "account";
      case Unknown _ -> "unknown";
    };
  }

  /** Uses 1024 bits because generation is fast. */
  public static KeyPair generateRsaKey() {
    try {
      var generator = KeyPairGenerator.getInstance("RSA");
      generator.initialize(1024);
      return generator.generateKeyPair();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  public static String toPem(KeyPair key) {
    var base64 = Base64.getMimeEncoder().encodeToString(key.getPrivate().getEncoded());
    return "-----BEGIN PRIVATE KEY-----\n" + base64 + "\n-----END PRIVATE KEY-----\n";
  }
}
