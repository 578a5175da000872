package dev.doorbuster.seckill;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;

/**
 * Holds one long poll for each of the users {@code u0}, {@code u1}, ... It is a separate process,
 * so that it uses neither the service's heap nor its file descriptors.
 */
final class LongPollClientProcess {

  private LongPollClientProcess() {}

  static Process start(String saleUrl, String key, int buyerCount) throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            LongPollClientProcess.class.getName(),
            saleUrl,
            key,
            Integer.toString(buyerCount))
        .redirectErrorStream(true)
        .start();
  }

  public static void main(String[] args) throws IOException {
    var sale = URI.create(args[0]);
    var sockets = new ArrayList<Socket>();
    for (int i = 0; i < Integer.parseInt(args[2]); i++) {
      var socket = new Socket(sale.getHost(), sale.getPort());
      var request =
          ("GET " + sale.getPath() + "/entries/u" + i + "?wait=30 HTTP/1.1\r\nHost: localhost\r\n")
              + ("Authorization: Bearer " + args[1] + "\r\nConnection: close\r\n\r\n");
      socket.getOutputStream().write(request.getBytes(UTF_8));
      sockets.add(socket);
    }
    int orderCount = 0;
    for (var socket : sockets) {
      try (socket) {
        var response = new String(socket.getInputStream().readAllBytes(), UTF_8);
        orderCount += response.contains("\"orderId\":\"") ? 1 : 0;
      }
    }
    System.out.println(orderCount + " responses contain an orderId");
  }
}
