package dev.doorbuster.system.benchmark;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.doorbuster.testkit.ConcurrentRunner;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Sends entries at a fixed rate, which wrk cannot do. Latency is measured from each request's
 * scheduled time to avoid coordinated omission. Uses raw sockets because an HTTP client library
 * would consume much of the CPU at these rates.
 */
record FixedRateLoadGenerator(
    URI url, String apiKey, long firstUserId, double requestsPerSecond, int durationSeconds) {

  /** Returns the latency of each request in milliseconds. */
  Samples run() {
    long startNanos = System.nanoTime() + 100_000_000;
    return new Samples(
        ConcurrentRunner.run(
                WrkRun.CONNECTION_COUNT,
                connectionIndex -> sendRequests(connectionIndex, startNanos))
            .stream()
            .flatMap(List::stream)
            .toList());
  }

  private List<Double> sendRequests(int connectionIndex, long startNanos) {
    var requestHead =
        ("POST %s HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer %s\r\n"
                + "Content-Type: application/json\r\nContent-Length: ")
            .formatted(url.getPath() + "?" + url.getQuery(), apiKey);
    var latenciesMillis = new ArrayList<Double>();
    try (var socket = new Socket(url.getHost(), url.getPort())) {
      var responseReader =
          new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII));
      for (int n = connectionIndex;
          n < requestsPerSecond * durationSeconds;
          n += WrkRun.CONNECTION_COUNT) {
        long scheduledNanos = startNanos + (long) (n * 1e9 / requestsPerSecond);
        while (scheduledNanos > System.nanoTime()) {
          LockSupport.parkNanos(scheduledNanos - System.nanoTime());
        }
        var body = "{\"userId\":" + (firstUserId + n) + "}";
        socket
            .getOutputStream()
            .write((requestHead + body.length() + "\r\n\r\n" + body).getBytes(US_ASCII));
        readSuccessResponse(responseReader);
        latenciesMillis.add((System.nanoTime() - scheduledNanos) / 1e6);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return latenciesMillis;
  }

  private static void readSuccessResponse(BufferedReader responseReader) throws IOException {
    var statusLine = responseReader.readLine();
    if (!statusLine.startsWith("HTTP/1.1 20")) {
      throw new IOException("Expected a 2xx response to an entry, but received " + statusLine);
    }
    long contentLength = 0;
    for (var header = responseReader.readLine();
        !header.isEmpty();
        header = responseReader.readLine()) {
      if (header.startsWith("Content-Length: ")) {
        contentLength = Long.parseLong(header.substring(header.indexOf(' ') + 1));
      }
    }
    var _ = responseReader.skip(contentLength);
  }
}
