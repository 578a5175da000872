package dev.doorbuster.stores;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** The loopback address, to which all local servers bind. */
public final class Loopback {

  public static final String HOST = "127.0.0.1";

  public static final InetAddress ADDRESS = InetAddress.ofLiteral(HOST);

  /** A readiness check over a connected socket. */
  public interface Probe {
    boolean passes(Socket socket) throws IOException;
  }

  private Loopback() {}

  public static String buildUrl(int port) {
    return "http://" + HOST + ":" + port;
  }

  public static boolean isFree(int port) {
    try (var _ = new ServerSocket(port, 1, ADDRESS)) {
      return true;
    } catch (IOException _) {
      return false;
    }
  }

  public static boolean probe(int port, Probe probe) {
    try (var socket = new Socket()) {
      socket.connect(new InetSocketAddress(ADDRESS, port), 1000);
      socket.setSoTimeout(5000);
      return probe.passes(socket);
    } catch (IOException _) {
      return false;
    }
  }
}
