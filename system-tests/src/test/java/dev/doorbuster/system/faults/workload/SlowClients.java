package dev.doorbuster.system.faults.workload;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.doorbuster.stores.Loopback;
import dev.doorbuster.system.faults.cluster.ServiceReplica;
import dev.doorbuster.testkit.Polling;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Anonymous connections that never finish a request. One that the server closes is reopened. */
public final class SlowClients implements AutoCloseable {

  private record RequestPattern(String head, String repeatedText) {}

  private static final String GET = "GET /v1/sales/x HTTP/1.1\r\nHost: localhost\r\n";
  private static final String JSON_GET = GET + "Content-Type: application/json\r\n";
  private static final List<RequestPattern> PATTERNS =
      List.of(
          new RequestPattern(GET, "A: b\r\n"),
          new RequestPattern(JSON_GET + "Transfer-Encoding: chunked\r\n\r\n", "1\r\n \r\n"),
          new RequestPattern(JSON_GET + "Content-Length: 1000\r\n\r\n", " "),
          new RequestPattern(JSON_GET + "Content-Length: 100000\r\n\r\n", " "));

  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final CountDownLatch connected;

  /**
   * Returns when all {@code connectionCount} connections, divided among {@code replicas}, are open.
   */
  public SlowClients(List<ServiceReplica> replicas, int connectionCount) {
    connected = new CountDownLatch(connectionCount);
    for (int i = 0; i < connectionCount; i++) {
      int port = URI.create(replicas.get(i % replicas.size()).url()).getPort();
      var pattern = PATTERNS.get(i / replicas.size() % PATTERNS.size());
      threads.execute(() -> sendSlowly(port, pattern));
    }
    Polling.await().alias("slow clients to connect").until(() -> connected.getCount() == 0);
  }

  private void sendSlowly(int port, RequestPattern pattern) {
    boolean counted = false;
    while (!threads.isShutdown()) {
      try (var socket = new Socket(InetAddress.ofLiteral(Loopback.HOST), port)) {
        socket.getOutputStream().write(pattern.head().getBytes(US_ASCII));
        if (!counted) {
          counted = true;
          connected.countDown();
        }
        while (true) {
          Thread.sleep(Duration.ofSeconds(5));
          socket.getOutputStream().write(pattern.repeatedText().getBytes(US_ASCII));
        }
      } catch (IOException | InterruptedException _) {
        // The server has closed the connection, or close() has interrupted this thread.
      }
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
    threads.close();
  }
}
