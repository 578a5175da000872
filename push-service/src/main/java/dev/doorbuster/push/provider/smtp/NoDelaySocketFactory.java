package dev.doorbuster.push.provider.smtp;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import javax.net.SocketFactory;

/**
 * Sockets without Nagle's algorithm. A mail above 8 KB takes two writes, and the second would wait
 * 40 ms for the server's delayed acknowledgement of the first.
 */
final class NoDelaySocketFactory extends SocketFactory {
  @Override
  public Socket createSocket() throws IOException {
    return enableNoDelay(new Socket());
  }

  @Override
  public Socket createSocket(String host, int port) throws IOException {
    return enableNoDelay(new Socket(host, port));
  }

  @Override
  public Socket createSocket(InetAddress host, int port) throws IOException {
    return enableNoDelay(new Socket(host, port));
  }

  @Override
  public Socket createSocket(String host, int port, InetAddress local, int localPort)
      throws IOException {
    return enableNoDelay(new Socket(host, port, local, localPort));
  }

  @Override
  public Socket createSocket(InetAddress host, int port, InetAddress local, int localPort)
      throws IOException {
    return enableNoDelay(new Socket(host, port, local, localPort));
  }

  private static Socket enableNoDelay(Socket socket) throws IOException {
    socket.setTcpNoDelay(true);
    return socket;
  }
}
