package dev.doorbuster.push.provider.twilio;

import static dev.doorbuster.push.provider.ProviderTestFixture.createMessage;
import static dev.doorbuster.push.provider.ProviderTestFixture.describeResult;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.push.config.PublicUrlProperties;
import dev.doorbuster.push.provider.ProviderTestFixture;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.push.provider.StubHttpServer;
import dev.doorbuster.push.provider.StubHttpServer.Request;
import dev.doorbuster.push.provider.StubHttpServer.Response;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TwilioProviderTest {
  private volatile Response response = new Response(201, "{\"sid\":\"SM1\",\"status\":\"queued\"}");
  @AutoClose private final StubHttpServer server = new StubHttpServer(this::handleRequest);

  private Response handleRequest(Request request) {
    if (!request.getHeader("Authorization").equals("Basic QUMxOnRlc3QtdG9rZW4=")) {
      return new Response(401, "{\"code\":20003,\"status\":401}");
    }
    return request.uri().getPath().equals("/2010-04-01/Accounts/AC1/Messages.json")
        ? response
        : new Response(404, "{\"code\":20404}");
  }

  private TwilioProvider createProvider(String token, String from, String publicUrl) {
    var properties = new TwilioProperties(server.getUrl(), "AC1", token, from, null);
    return new TwilioProvider(
        properties, new PublicUrlProperties(publicUrl), ProviderTestFixture.HTTP);
  }

  private TwilioProvider createProvider() {
    return createProvider("test-token", "+15005550006", "https://shop.example/");
  }

  @Test
  void sendIncludesCallbackUrlWithDeliveryId() {
    assertThat(createProvider().send(createMessage("+15005550010")))
        .isEqualTo(new SendResult.Accepted("SM1", List.of(), true));
    assertThat(server.getRequests().getFirst().parseForm())
        .isEqualTo(
            Map.of(
                "To", "+15005550010",
                "From", "+15005550006",
                "Body", ProviderTestFixture.TEXT,
                "StatusCallback", "https://shop.example/v1/callbacks/twilio/d-1"));
  }

  @Test
  void sendUsesMessagingServiceAndOmitsCallbackForHttpPublicUrl() {
    createProvider("test-token", "MG" + "0".repeat(32), "http://localhost:8084")
        .send(createMessage("+15005550010"));
    assertThat(server.getRequests().getFirst().parseForm())
        .containsOnlyKeys("To", "MessagingServiceSid", "Body");
  }

  @Test
  void wrongTokenIsAccountError() {
    assertThat(createProvider("wrong", "+15005550006", "").send(createMessage("+15005550010")))
        .isEqualTo(new SendResult.AccountError("Twilio 20003 (HTTP 401)"));
  }

  @ParameterizedTest
  @CsvSource({
    "400, 21211, recipient",
    "400, 21610, opt-out",
    "400, 21614, suppress",
    "400, 21635, suppress",
    "400, 21612, recipient",
    "400, 21408, recipient",
    "400, 21604, message",
    "400, 21617, message",
    "400, 21606, account",
    "400, 21608, account",
    "400, 21611, channel retry 300s",
    "429, 20429, channel retry",
    "500, 20500, unknown",
    "502, null, transient unknown",
    "503, null, transient unknown",
    "400, null, rejected",
    "400, 21659, account",
    "400, 21660, account",
    "400, 21661, account",
    "400, 21609, account",
    "400, 21268, recipient"
  })
  void errorCodeMapsToSendResultWithoutPhoneNumber(int status, String code, String expected) {
    response = new Response(status, "{\"code\":" + code + ",\"message\":\"+15005550010 is bad\"}");
    var result = createProvider().send(createMessage("+15005550010"));
    assertThat(describeResult(result)).isEqualTo(expected);
    assertThat(result.toString()).doesNotContain("5550010");
  }

  @Test
  void signatureMatchesTestVector() {
    var form =
        Map.of(
            "To", List.of("+15005550006"),
            "MessageStatus", List.of("undelivered"),
            "ErrorCode", List.of("30003"),
            "MessageSid", List.of("SM00000000000000000000000000000001"));
    assertThat(
            TwilioProvider.computeSignature(
                "test-token", "https://shop.example/callbacks/twilio?d=42", form))
        .isEqualTo("256q0w1nlsyYkdFX54LN9ZISw1I=");
  }

  @ParameterizedTest
  @CsvSource({"shop.example, true", "shop.example:443, true", "other.example, false"})
  void signatureVerifiesForPublicUrlWithOrWithoutPort(String host, boolean valid) {
    var form = Map.of("MessageStatus", List.of("delivered"));
    var url = "https://" + host + "/v1/callbacks/twilio/d-1";
    var signature = TwilioProvider.computeSignature("test-token", url, form);
    assertThat(createProvider().verifySignature("d-1", form, signature)).isEqualTo(valid);
    assertThat(createProvider().verifySignature("not an id", form, signature)).isFalse();
  }
}
