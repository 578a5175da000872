package dev.doorbuster.system.faults.cluster;

import dev.doorbuster.stores.ChildProcess;
import dev.doorbuster.stores.DataDirectory;
import dev.doorbuster.stores.Loopback;
import dev.doorbuster.testkit.Polling;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisException;
import io.lettuce.core.RedisURI;
import io.lettuce.core.api.sync.RedisCommands;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.springframework.util.FileSystemUtils;

/** One process of the installed Redis binary: a server or a sentinel. */
public record RedisNode(ControllableProcess process, int port, Path storageDirectory) {
  private static final RedisClient CLIENT = RedisClient.create();

  static RedisNode createServer(
      DataDirectory dataDirectory, String name, int port, String settings) {
    var serverDefaults =
        """
        appendonly yes
        save ""
        repl-diskless-sync-delay 0
        ignore-warnings ARM64-COW-BUG
        """;
    return createNode(dataDirectory, name, port, serverDefaults + settings, List.of());
  }

  static RedisNode createSentinel(
      DataDirectory dataDirectory, String name, int port, String settings) {
    return createNode(dataDirectory, name, port, settings, List.of("--sentinel"));
  }

  private static RedisNode createNode(
      DataDirectory dataDirectory, String name, int port, String settings, List<String> options) {
    var storageDirectory = dataDirectory.getSubdirectory(name + "/data");
    var commonConfig =
        """
        bind %s
        port %d
        dir "%s"
        set-proc-title no
        """
            .formatted(Loopback.HOST, port, storageDirectory);
    var configFile = dataDirectory.write(name + "/redis.conf", commonConfig + settings);
    var command = new ArrayList<>(List.of("redis-server", configFile.toString()));
    command.addAll(options);
    var child = new ChildProcess(dataDirectory, name, command, () -> respondsToPing(port));
    return new RedisNode(
        new ControllableProcess(dataDirectory, name, child), port, storageDirectory);
  }

  /** Runs commands on a new connection. */
  public <T> T execute(Function<RedisCommands<String, String>, T> commands) {
    return execute(port, commands);
  }

  private static <T> T execute(int port, Function<RedisCommands<String, String>, T> commands) {
    try (var connection = CLIENT.connect(RedisURI.create(Loopback.HOST, port))) {
      return commands.apply(connection.sync());
    }
  }

  private static boolean respondsToPing(int port) {
    try {
      return execute(port, RedisCommands::ping).equals("PONG");
    } catch (RedisException _) {
      return false;
    }
  }

  /** Retries, because Sentinel closes a node's connections whenever it reconfigures the node. */
  private String getReplicationInfo() {
    return Polling.await()
        .ignoreExceptionsInstanceOf(RedisException.class)
        .until(() -> execute(redis -> redis.info("replication")), _ -> true);
  }

  public boolean isMaster() {
    return process.isResponsive() && getReplicationInfo().contains("role:master");
  }

  public boolean isReplicaOf(RedisNode master) {
    var info = process.isResponsive() ? getReplicationInfo() : "";
    return info.contains("master_port:" + master.port) && info.contains("master_link_status:up");
  }

  /**
   * Copies the data files while the process is suspended, which gives a crash-consistent snapshot.
   */
  public void takeSnapshot() {
    process.suspend();
    replaceDirectory(storageDirectory.resolveSibling("snapshot"), storageDirectory);
    process.resume();
  }

  public void restartFromSnapshot() {
    process.kill();
    replaceDirectory(storageDirectory, storageDirectory.resolveSibling("snapshot"));
    process.start();
  }

  String getAddress() {
    return Loopback.HOST + ":" + port;
  }

  private static void replaceDirectory(Path target, Path source) {
    try {
      DataDirectory.deleteTree(target);
      FileSystemUtils.copyRecursively(source, target);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String toString() {
    return process.toString();
  }
}
