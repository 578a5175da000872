package dev.doorbuster.push.provider.fcm;

import static dev.doorbuster.push.provider.ProviderTestFixture.createMessage;
import static dev.doorbuster.push.provider.ProviderTestFixture.describeResult;
import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.crypto.RSASSAVerifier;
import com.nimbusds.jwt.SignedJWT;
import dev.doorbuster.push.provider.ProviderTestFixture;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.push.provider.StubHttpServer;
import dev.doorbuster.push.provider.StubHttpServer.Request;
import dev.doorbuster.push.provider.StubHttpServer.Response;
import java.io.IOException;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.interfaces.RSAPublicKey;
import java.text.ParseException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class FcmProviderTest {
  private static final KeyPair KEY = ProviderTestFixture.generateRsaKey();

  private final Map<String, Response> responsesByDevice = new ConcurrentHashMap<>();
  private final AtomicInteger accessToken = new AtomicInteger();

  @AutoClose
  private final StubHttpServer tokenServer = new StubHttpServer(this::handleTokenRequest);

  @AutoClose private final StubHttpServer server = new StubHttpServer(this::handleRequest);
  @TempDir private Path keyDirectory;

  private Response handleTokenRequest(Request request) {
    try {
      var jwt = SignedJWT.parse(request.parseForm().get("assertion"));
      if (!jwt.verify(new RSASSAVerifier((RSAPublicKey) KEY.getPublic()))
          || !jwt.getJWTClaimsSet().getStringClaim("scope").endsWith("/firebase.messaging")) {
        return new Response(400, "{\"error\":\"invalid_grant\"}");
      }
    } catch (ParseException | JOSEException e) {
      throw new AssertionError(e);
    }
    int token = accessToken.incrementAndGet();
    return new Response(200, "{\"access_token\":\"t" + token + "\",\"expires_in\":3600}");
  }

  private Response handleRequest(Request request) {
    if (!request.getHeader("Authorization").equals("Bearer t" + accessToken.get())) {
      return new Response(401, "{\"error\":{\"code\":401}}");
    }
    var device = request.parseJson().at("/message/token").asString();
    return responsesByDevice.getOrDefault(device, new Response(200, "{\"name\":\"m/1\"}"));
  }

  private static Response createErrorResponse(int status, String code, String message) {
    var body =
        """
        {"error":{"message":"%s","details":[{"@type":"type.googleapis.com/google.rpc.BadRequest"},
        {"@type":"type.googleapis.com/google.firebase.fcm.v1.FcmError","errorCode":"%s"}]}}\
        """
            .formatted(message, code);
    return new Response(status, body);
  }

  private FcmProvider createProvider(KeyPair key) throws IOException {
    var file = keyDirectory.resolve("key.json");
    JsonMapper.shared()
        .writeValue(
            file,
            Map.of(
                "type", "service_account",
                "project_id", "shop",
                "client_id", "1",
                "client_email", "push@shop.example",
                "private_key_id", "k1",
                "private_key", ProviderTestFixture.toPem(key),
                "token_uri", tokenServer.getUrl() + "/token"));
    return new FcmProvider(
        new FcmProperties(server.getUrl(), file.toString(), null), ProviderTestFixture.HTTP);
  }

  @Test
  void sendNotifiesEveryDeviceWithOneAccessToken() throws IOException {
    assertThat(createProvider(KEY).send(createMessage("a", "b")))
        .isEqualTo(new SendResult.Accepted("m/1"));
    assertThat(tokenServer.getRequests()).hasSize(1);
    assertThat(server.getRequests())
        .extracting(request -> request.parseJson().at("/message/token").asString())
        .containsExactly("a", "b");
    var request = server.getRequests().getFirst();
    assertThat(request.uri()).hasPath("/v1/projects/shop/messages:send");
    assertThat(request.parseJson().at("/message/notification/title").asString()).isEqualTo("Sale");
    assertThat(request.parseJson().at("/message/notification/body").asString())
        .isEqualTo(ProviderTestFixture.TEXT);
  }

  @Test
  void revokedAccessTokenIsRefreshedOnce() throws IOException {
    var fcm = createProvider(KEY);
    fcm.send(createMessage("a"));
    accessToken.incrementAndGet();
    assertThat(describeResult(fcm.send(createMessage("a")))).isEqualTo("accepted");
    assertThat(tokenServer.getRequests()).hasSize(2);
  }

  @Test
  void wrongKeyIsAccountError() throws IOException {
    assertThat(
            describeResult(
                createProvider(ProviderTestFixture.generateRsaKey()).send(createMessage("a"))))
        .isEqualTo("account");
  }

  @Test
  void sendIsAcceptedIfOneDeviceSucceedsAndReportsInvalidTokens() throws IOException {
    responsesByDevice.put("unregistered", createErrorResponse(404, "UNREGISTERED", ""));
    responsesByDevice.put("failing", createErrorResponse(500, "INTERNAL", ""));
    assertThat(createProvider(KEY).send(createMessage("unregistered", "failing", "valid")))
        .isEqualTo(new SendResult.Accepted("m/1", List.of("unregistered"), false));
  }

  @ParameterizedTest
  @CsvSource({
    "404, UNREGISTERED, '', recipient, 1",
    "400, INVALID_ARGUMENT, The registration token is not a valid FCM token, recipient, 1",
    "400, INVALID_ARGUMENT, Message is too big, message, 0",
    "404, '', No such project, account, 0",
    "403, SENDER_ID_MISMATCH, '', rejected, 0",
    "429, QUOTA_EXCEEDED, '', transient 60s, 0",
    "429, QUOTA_EXCEEDED, Device message rate exceeded, retry 60s, 0",
    "503, UNAVAILABLE, '', channel retry 10s, 0",
    "500, INTERNAL, '', transient 10s, 0",
    "401, THIRD_PARTY_AUTH_ERROR, '', account, 0",
    "401, '', '', account, 0"
  })
  void errorCodeMapsToSendResult(
      int status, String code, String errorMessage, String expected, int invalidTokenCount)
      throws IOException {
    responsesByDevice.put("a", createErrorResponse(status, code, errorMessage));
    var result = createProvider(KEY).send(createMessage("a"));
    assertThat(describeResult(result)).isEqualTo(expected);
    assertThat(result.invalidTokens()).hasSize(invalidTokenCount);
  }

  @Test
  void retryAfterHeaderSetsMinDelay() throws IOException {
    responsesByDevice.put("a", new Response(429, "{}", Map.of("Retry-After", "120")));
    assertThat(describeResult(createProvider(KEY).send(createMessage("a"))))
        .isEqualTo("channel retry 120s");
  }
}
