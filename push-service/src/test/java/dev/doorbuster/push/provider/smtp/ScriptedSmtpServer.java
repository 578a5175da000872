package dev.doorbuster.push.provider.smtp;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** An SMTP server whose next reply at any step can be overridden, unlike a library server. */
final class ScriptedSmtpServer implements AutoCloseable {
  static final String DISCONNECT = "disconnect";
  static final String NO_REPLY = "no reply";

  private static final Map<String, String> DEFAULT_REPLIES =
      Map.of(
          "OPEN", "220 ready",
          "EHLO", "250-hello\r\n250 AUTH PLAIN",
          "AUTH", "235 welcome",
          "DATA", "354 go on");

  final AtomicInteger connectionCount = new AtomicInteger();
  final List<String> commands = new CopyOnWriteArrayList<>();
  private final Map<String, String> replyOverrides = new ConcurrentHashMap<>();
  private final ServerSocket socket;

  ScriptedSmtpServer() {
    try {
      socket = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Thread.startVirtualThread(this::acceptConnections);
  }

  int getPort() {
    return socket.getLocalPort();
  }

  /**
   * {@code step} is the first four letters of a command, OPEN for the greeting, or the final dot.
   */
  void overrideNextReply(String step, String reply) {
    replyOverrides.put(step, reply);
  }

  private void acceptConnections() {
    try {
      while (true) {
        var client = socket.accept();
        connectionCount.incrementAndGet();
        Thread.startVirtualThread(() -> handleConnection(client));
      }
    } catch (IOException _) {
      // The server socket was closed.
    }
  }

  private void handleConnection(Socket client) {
    try (client) {
      var lines = new BufferedReader(new InputStreamReader(client.getInputStream(), US_ASCII));
      for (var line = "OPEN"; line != null; ) {
        commands.add(line);
        var step = line.substring(0, Math.min(4, line.length()));
        var scripted = replyOverrides.remove(step);
        var reply = scripted != null ? scripted : DEFAULT_REPLIES.getOrDefault(step, "250 ok");
        if (reply.equals(DISCONNECT)) {
          return;
        } else if (!reply.equals(NO_REPLY)) {
          client.getOutputStream().write((reply + "\r\n").getBytes(US_ASCII));
        }
        do {
          line = lines.readLine();
        } while (reply.startsWith("354") && line != null && !line.equals("."));
      }
    } catch (IOException _) {
      // The client disconnected.
    }
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
