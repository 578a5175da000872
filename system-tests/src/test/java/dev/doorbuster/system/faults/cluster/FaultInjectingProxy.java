package dev.doorbuster.system.faults.cluster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.doorbuster.stores.Loopback;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A TCP proxy between the services and the database or Redis. A blackholed connection forwards
 * nothing, not even its close, as when a firewall drops its state. New connections are unaffected.
 */
public final class FaultInjectingProxy {
  private final ServerSocket listener;
  private final int upstreamPort;
  private final Set<ProxiedConnection> connections = ConcurrentHashMap.newKeySet();
  private final AtomicInteger interceptedCommitCount = new AtomicInteger();
  private volatile boolean interceptingCommits;
  private volatile Duration delay = Duration.ZERO;

  FaultInjectingProxy(int port, int upstreamPort) {
    this.upstreamPort = upstreamPort;
    try {
      listener = new ServerSocket(port, 200, InetAddress.ofLiteral(Loopback.HOST));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Thread.ofPlatform().daemon().start(this::acceptConnections);
  }

  int getPort() {
    return listener.getLocalPort();
  }

  /**
   * Until {@link #blackholeAllConnections} is called, blackholes each connection that sends a
   * COMMIT. Alternately drops the COMMIT, which leaves its locks held, and its response, which
   * leaves the service without the outcome.
   */
  public void startInterceptingCommits() {
    interceptedCommitCount.set(0);
    interceptingCommits = true;
  }

  public int getInterceptedCommitCount() {
    return interceptedCommitCount.get();
  }

  public void blackholeAllConnections() {
    interceptingCommits = false;
    connections.forEach(connection -> connection.blackholed = true);
  }

  /** Delays each forwarded request by {@code delay}. */
  public void setRequestDelay(Duration delay) {
    this.delay = delay;
  }

  private void acceptConnections() {
    try {
      while (true) {
        var downstream = listener.accept();
        Thread.startVirtualThread(() -> new ProxiedConnection().serve(downstream));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private final class ProxiedConnection {
    volatile boolean blackholed;

    void serve(Socket downstream) {
      connections.add(this);
      try (downstream;
          var upstream = new Socket(listener.getInetAddress(), upstreamPort)) {
        downstream.setTcpNoDelay(true);
        upstream.setTcpNoDelay(true);
        var responseForwarder =
            Thread.startVirtualThread(() -> forwardBytes(upstream, downstream, false));
        forwardBytes(downstream, upstream, true);
        responseForwarder.join();
      } catch (IOException | InterruptedException _) {
        // The upstream server is down, and the service sees its connection closed.
      } finally {
        connections.remove(this);
      }
    }

    private void forwardBytes(Socket source, Socket destination, boolean isRequestDirection) {
      var buffer = new byte[16 * 1024];
      try {
        for (int byteCount; (byteCount = source.getInputStream().read(buffer)) > 0; ) {
          if (!blackholed && (!isRequestDirection || shouldForwardRequest(buffer, byteCount))) {
            destination.getOutputStream().write(buffer, 0, byteCount);
          }
        }
      } catch (IOException | InterruptedException _) {
        // The close below propagates both an error and a normal end of stream to the peer.
      }
      try {
        if (!blackholed) {
          destination.close();
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private boolean shouldForwardRequest(byte[] request, int byteCount)
        throws InterruptedException {
      if (delay.isPositive()) {
        Thread.sleep(delay);
      }
      if (interceptingCommits
          && new String(request, 0, byteCount, ISO_8859_1).matches("(?is).{5}commit")) {
        blackholed = true;
        return interceptedCommitCount.getAndIncrement() % 2 == 1;
      }
      return true;
    }
  }
}
