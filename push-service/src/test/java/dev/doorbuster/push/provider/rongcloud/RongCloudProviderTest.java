package dev.doorbuster.push.provider.rongcloud;

import static dev.doorbuster.push.provider.ProviderTestFixture.createMessage;
import static dev.doorbuster.push.provider.ProviderTestFixture.describeResult;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.push.provider.ProviderTestFixture;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.push.provider.StubHttpServer;
import dev.doorbuster.push.provider.StubHttpServer.Request;
import dev.doorbuster.push.provider.StubHttpServer.Response;
import java.net.URI;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RongCloudProviderTest {
  private volatile Response response =
      new Response(200, "{\"code\":200,\"messageUIDs\":[{\"messageUID\":\"A-B\"}]}");
  @AutoClose private final StubHttpServer server = new StubHttpServer(this::handleRequest);

  private Response handleRequest(Request request) {
    var nonce = request.getHeader("Nonce");
    var signature =
        RongCloudProvider.computeSignature("test-secret", nonce, request.getHeader("Timestamp"));
    boolean valid =
        request.getHeader("App-Key").equals("key")
            && nonce.length() <= 18
            && request.getHeader("Signature").equals(signature);
    return valid ? response : new Response(401, "{\"code\":1004}");
  }

  private static RongCloudProvider createProvider(String secret, URI... urls) {
    var properties = new RongCloudProperties(List.of(urls), "key", secret, "shop", 100);
    return new RongCloudProvider(properties, ProviderTestFixture.HTTP, Clock.systemUTC());
  }

  @Test
  void sendAddressesUserIdAndRepeatsSameMsgRandom() {
    var rongCloud = createProvider("test-secret", server.getUrl());
    assertThat(rongCloud.send(createMessage())).isEqualTo(new SendResult.Accepted("A-B"));
    rongCloud.send(createMessage());
    var request = server.getRequests().getFirst();
    assertThat(request.uri()).hasPath("/message/system/publish.json");
    assertThat(request.parseForm())
        .containsEntry("fromUserId", "shop")
        .containsEntry("toUserId", "42")
        .containsEntry("objectName", "RC:TxtMsg")
        .containsEntry("content", "{\"content\":\"" + ProviderTestFixture.TEXT + "\"}")
        .containsKey("msgRandom")
        .isEqualTo(server.getRequests().getLast().parseForm());
  }

  @Test
  void wrongSecretIsAccountError() {
    assertThat(describeResult(createProvider("wrong", server.getUrl()).send(createMessage())))
        .isEqualTo("account");
  }

  @ParameterizedTest
  @CsvSource({
    "500, 1000, transient", "401, 1001, account", "400, 1002, rejected", "400, 1003, message",
    "400, 1005, message", "401, 1006, account", "401, 1007, account", "429, 1008, channel retry",
    "430, 1009, account", "504, 1050, unknown", "403, 2007, account"
  })
  void errorCodeMapsToSendResult(int status, int code, String expected) {
    response = new Response(status, "{\"code\":" + code + "}");
    assertThat(describeResult(createProvider("test-secret", server.getUrl()).send(createMessage())))
        .isEqualTo(expected);
  }

  @Test
  void sendFailsOverToBackupHost() {
    try (var failingServer = new StubHttpServer(_ -> new Response(502, "<html>Bad gateway"))) {
      var rongCloud = createProvider("test-secret", failingServer.getUrl(), server.getUrl());
      assertThat(describeResult(rongCloud.send(createMessage()))).isEqualTo("transient unknown");
      assertThat(describeResult(rongCloud.send(createMessage()))).isEqualTo("accepted");
    }
  }

  @Test
  void signatureMatchesTestVector() {
    assertThat(RongCloudProvider.computeSignature("test-secret", "123456", "1767225600000"))
        .isEqualTo("ed54e3fb15573bc826f9e9d0fac120a17cdbacd5");
  }
}
