package dev.doorbuster.stores;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import redis.embedded.core.ExecutableProvider;

/** A private Redis or Valkey with the append-only file and password authentication enabled. */
final class Redis implements ManagedComponent {

  private final int port;
  private final String password;
  private final ChildProcess child;

  Redis(DataDirectory directory, StoreKind kind, int port) {
    this.port = port;
    password = directory.getOrCreateSecret("redis");
    Path executable =
        switch (kind) {
          case EMBEDDED -> extractExecutable(directory.getSubdirectory("programs"));
          case SYSTEM -> Executables.findExecutable("redis-server", "valkey-server");
        };
    // set-proc-title is off, because PidFiles identifies an orphan by its command line.
    Path configFile =
        directory.write(
            "redis/redis.conf",
            """
            bind %s
            port %d
            requirepass %s
            appendonly yes
            save ""
            set-proc-title no
            ignore-warnings ARM64-COW-BUG
            """
                .formatted(Loopback.HOST, port, password));
    String redisDirectory = directory.getSubdirectory("redis").toString();
    List<String> command =
        List.of(executable.toString(), configFile.toString(), "--dir", redisDirectory);
    child = new ChildProcess(directory, "redis", command, this::respondsToPing);
  }

  /** Includes the user name, because redis-cli would otherwise send an empty one. */
  String getUrl() {
    return "redis://default:%s@%s:%d".formatted(password, Loopback.HOST, port);
  }

  @Override
  public void start() {
    child.start();
  }

  @Override
  public void stop() {
    child.stop();
  }

  private static Path extractExecutable(Path targetDirectory) {
    try {
      return ExecutableProvider.newJarResourceProvider(targetDirectory.toFile()).get().toPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Redis responds to PING with an error while it is loading its data. */
  private boolean respondsToPing() {
    String expected = "+OK\r\n+PONG\r\n";
    return Loopback.probe(
        port,
        socket -> {
          socket.getOutputStream().write(("AUTH " + password + "\r\nPING\r\n").getBytes(US_ASCII));
          byte[] reply = socket.getInputStream().readNBytes(expected.length());
          return expected.equals(new String(reply, US_ASCII));
        });
  }
}
