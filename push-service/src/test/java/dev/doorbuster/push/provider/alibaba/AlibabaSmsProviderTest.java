package dev.doorbuster.push.provider.alibaba;

import static dev.doorbuster.push.provider.ProviderTestFixture.createMessage;
import static dev.doorbuster.push.provider.ProviderTestFixture.describeResult;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.push.provider.OutboundMessage;
import dev.doorbuster.push.provider.ProviderTestFixture;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.push.provider.StubHttpServer;
import dev.doorbuster.push.provider.StubHttpServer.Request;
import dev.doorbuster.push.provider.StubHttpServer.Response;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlibabaSmsProviderTest {
  private volatile Response response = new Response(200, "{\"Code\":\"OK\",\"BizId\":\"1^0\"}");
  @AutoClose private final StubHttpServer server = new StubHttpServer(this::handleRequest);

  /** Recomputes the signature from the received request, to detect headers changed in transit. */
  private Response handleRequest(Request request) {
    var signed = new TreeMap<String, String>();
    for (var name : request.headers().keySet()) {
      if (name.matches("(?i)host|content-type|x-acs-.*")) {
        signed.put(name.toLowerCase(Locale.ROOT), request.getHeader(name));
      }
    }
    var expected =
        "ACS3-HMAC-SHA256 Credential=key-id,SignedHeaders=%s,Signature=%s"
            .formatted(
                String.join(";", signed.keySet()),
                AlibabaSmsProvider.computeSignature(
                    "test-secret",
                    AlibabaSmsProvider.buildCanonicalQuery(request.parseQuery()),
                    signed));
    return expected.equals(request.getHeader("Authorization"))
        ? response
        : new Response(400, "{\"Code\":\"SignatureDoesNotMatch\"}");
  }

  private AlibabaSmsProvider createProvider(String secret) {
    var properties = new AlibabaProperties(server.getUrl(), "key-id", secret, "商店", null);
    return new AlibabaSmsProvider(properties, ProviderTestFixture.HTTP, Clock.systemUTC());
  }

  @Test
  void sendPassesTemplateCodeAndVariablesAsStrings() {
    var result = createProvider("test-secret").send(createMessage("+8613900000000"));
    assertThat(result).isEqualTo(new SendResult.Accepted("1^0"));
    var request = server.getRequests().getFirst();
    assertThat(request.parseQuery())
        .isEqualTo(
            Map.of(
                "PhoneNumbers", "8613900000000",
                "SignName", "商店",
                "TemplateCode", "SMS_1",
                "TemplateParam", "{\"count\":\"2\",\"name\":\"A b*~+商\"}",
                "OutId", "d-1"));
    assertThat(request.getHeader("x-acs-date")).matches("[\\d-]{10}T[\\d:]{8}Z");
    assertThat(request.getHeader("Content-Length")).isEqualTo("0");
  }

  @Test
  void wrongSecretIsAccountError() {
    assertThat(describeResult(createProvider("wrong").send(createMessage("+8613900000000"))))
        .isEqualTo("account");
  }

  @Test
  void freeTextAndNumberListAreRejectedWithoutRequest() {
    var alibaba = createProvider("test-secret");
    var text =
        new OutboundMessage("d", "1", List.of("139000"), null, "Hi", null, null, Map.of(), null);
    assertThat(describeResult(alibaba.send(text))).isEqualTo("message");
    assertThat(describeResult(alibaba.send(createMessage("13900000000,13900000001"))))
        .isEqualTo("recipient");
    assertThat(server.getRequests()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "200, isv.MOBILE_NUMBER_ILLEGAL, recipient",
    "200, isv.DOMESTIC_NUMBER_NOT_SUPPORTED, recipient",
    "200, isv.BUSINESS_LIMIT_CONTROL, retry 3600s",
    "400, Throttling.User, channel retry",
    "429, Throttling.Api, channel retry",
    "200, isp.SYSTEM_ERROR, transient",
    "200, isv.DAY_LIMIT_CONTROL, account",
    "200, isv.AMOUNT_NOT_ENOUGH, account",
    "200, isp.RAM_PERMISSION_DENY, account",
    "200, isv.SMS_TEMPLATE_ILLEGAL, template",
    "200, isv.UNLISTED, rejected",
    "404, InvalidAccessKeyId.NotFound, account",
    "200, isv.TEMPLATE_MISSING_PARAMETERS, message",
    "200, isv.BLACK_KEY_CONTROL_LIMIT, message",
    "500, InternalError, unknown",
    "200, '', unknown"
  })
  void errorCodeMapsToSendResult(int status, String code, String expected) {
    response = new Response(status, "{\"Code\":\"" + code + "\"}");
    assertThat(describeResult(createProvider("test-secret").send(createMessage("13900000000"))))
        .isEqualTo(expected);
  }

  @Test
  void signatureMatchesTestVector() {
    var query =
        AlibabaSmsProvider.buildCanonicalQuery(
            Map.of(
                "PhoneNumbers", "13900000000",
                "SignName", "商店",
                "TemplateCode", "SMS_1",
                "TemplateParam", "{\"name\":\"A b*~\"}"));
    var headers =
        Map.of(
            "host", "dysmsapi.aliyuncs.com",
            "x-acs-action", "SendSms",
            "x-acs-version", "2017-05-25",
            "x-acs-date", "2026-01-01T00:00:00Z",
            "x-acs-signature-nonce", "nonce-1",
            "x-acs-content-sha256", DigestUtils.sha256Hex(""));
    assertThat(AlibabaSmsProvider.computeSignature("test-secret", query, new TreeMap<>(headers)))
        .isEqualTo("0089e860cb9c98312d96c354ca9406d9c267a206ea9cef05b0f6b9eefe447b8b");
  }
}
