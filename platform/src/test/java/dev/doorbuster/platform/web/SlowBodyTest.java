package dev.doorbuster.platform.web;

import static dev.doorbuster.sample.SampleApplication.service;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.sample.SampleApplication;
import dev.doorbuster.testkit.Polling;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SlowBodyTest {
  private static final String CHUNKED = "Transfer-Encoding: chunked";
  private static final String USER_COUNTS = "POST /v1/user-counts";

  private final List<Socket> sockets = new ArrayList<>();

  @AfterEach
  void closeSockets() throws IOException {
    for (var socket : sockets) {
      socket.close();
    }
  }

  @Test
  void stalledBodyGets408AndItsConnectionIsClosed() throws IOException {
    sendHead("POST /v1/notes", "Content-Length: 100", "{");
    sendHead("GET /v1/direct/ann", CHUNKED, "1\r\n \r\n");
    sendHead(USER_COUNTS, "Content-Length: 100000", "{");
    sendHead(USER_COUNTS, CHUNKED, "4400\r\n" + " ".repeat(0x4400) + "\r\n");

    for (var socket : sockets) {
      assertThat(new String(socket.getInputStream().readAllBytes(), US_ASCII))
          .startsWith("HTTP/1.1 408")
          .contains("request_timeout");
    }
  }

  @Test
  void tricklingDoesNotExtendTheDeadline() throws IOException {
    var socket = sendHead("POST /v1/notes", "Content-Length: 10000", "{");

    Polling.await()
        .pollInterval(Duration.ofMillis(200))
        .until(() -> {
          boolean responded = socket.getInputStream().available() > 0;
          if (!responded) {
            sendText(socket, " ");
          }
          return responded;
        });

    assertThat(readStatus(socket)).isEqualTo("HTTP/1.1 408");
  }

  @Test
  void receivedBytesExtendTheDeadline() throws IOException {
    var json = "{\"userIds\": []}";
    int paddingLength = 500_000;
    var socket =
        sendHead(
            USER_COUNTS,
            "Content-Length: " + (paddingLength + json.length()),
            " ".repeat(paddingLength));

    Polling.await()
        .during(SampleApplication.BODY_TIMEOUT.plusSeconds(1))
        .until(() -> socket.getInputStream().available() == 0);
    sendText(socket, json);

    assertThat(readStatus(socket)).isEqualTo("HTTP/1.1 200");
  }

  @Test
  void stalledBodiesHoldNoPermitOfCompleteRequests() throws IOException {
    // No heap size gives queries more than 400 permits.
    for (int i = 0; i < 450; i++) {
      sendHead(USER_COUNTS, CHUNKED, "1\r\n{\r\n");
      sendHead(USER_COUNTS, "Content-Length: 100000", "{");
    }

    service().shop().post("/v1/user-counts", Map.of("userIds", List.of())).expectStatus(200);
  }

  private Socket sendHead(String requestLine, String framingHeader, String bodyStart)
      throws IOException {
    var socket =
        new Socket(InetAddress.getLoopbackAddress(), URI.create(service().url()).getPort());
    sockets.add(socket);
    socket.setSoTimeout(30_000);
    sendText(
        socket,
        String.join(
            "\r\n",
            requestLine + " HTTP/1.1",
            "Host: localhost",
            "Authorization: Bearer " + service().keys().shop(),
            "Content-Type: application/json",
            framingHeader,
            "",
            bodyStart));
    return socket;
  }

  private static void sendText(Socket socket, String text) throws IOException {
    socket.getOutputStream().write(text.getBytes(US_ASCII));
  }

  private static String readStatus(Socket socket) throws IOException {
    return new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), US_ASCII);
  }
}
