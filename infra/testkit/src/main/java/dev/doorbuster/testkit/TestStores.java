package dev.doorbuster.testkit;

import dev.doorbuster.stores.DataDirectory;
import dev.doorbuster.stores.LocalStores;
import dev.doorbuster.stores.StoreKind;
import dev.doorbuster.stores.Stores;
import io.lettuce.core.RedisClient;
import io.lettuce.core.api.sync.RedisCommands;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.Locale;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The stores that all tests in a JVM share. {@code DOORBUSTER_STORES} selects their kind. */
public final class TestStores {

  private static final Deque<Runnable> CLEANUP_ACTIONS = new ConcurrentLinkedDeque<>();
  private static @Nullable Stores stores;
  private static @Nullable RedisClient redis;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(TestStores::runCleanupActions));
  }

  private TestStores() {}

  /** {@code embedded}, {@code system} or {@code containers}. */
  public static String getKind() {
    return System.getenv().getOrDefault("DOORBUSTER_STORES", "embedded").toLowerCase(Locale.ROOT);
  }

  /** Starts the stores on first use. To simulate an outage, stop and start one of their servers. */
  public static synchronized Stores get() {
    if (stores == null) {
      Stores newStores =
          switch (getKind()) {
            case "embedded" -> createLocalStores(StoreKind.EMBEDDED);
            case "system" -> createLocalStores(StoreKind.SYSTEM);
            case "containers" -> new ContainerStores();
            default ->
                throw new IllegalArgumentException(
                    "DOORBUSTER_STORES must be embedded, system or containers, not " + getKind());
          };
      registerCleanup(newStores::stop);
      newStores.start();
      stores = newStores;
    }
    return stores;
  }

  /** Runs {@code commands} on a new Redis connection. */
  public static <T> T runRedisCommands(Function<RedisCommands<String, String>, T> commands) {
    try (var connection = getRedisClient().connect()) {
      return commands.apply(connection.sync());
    }
  }

  /** Registers {@code action} to run at JVM exit, in reverse order of registration. */
  public static void registerCleanup(Runnable action) {
    CLEANUP_ACTIONS.addFirst(action);
  }

  /** Creates a directory that is deleted at JVM exit. */
  public static Path createTemporaryDirectory(String prefix) {
    try {
      Path directory = Files.createTempDirectory(prefix);
      registerCleanup(() -> DataDirectory.deleteTree(directory));
      return directory;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Continues after a failed action, so that no server is left running. */
  private static void runCleanupActions() {
    for (var action : CLEANUP_ACTIONS) {
      try {
        action.run();
      } catch (RuntimeException failure) {
        LoggerFactory.getLogger(TestStores.class).error("A cleanup action failed", failure);
      }
    }
  }

  private static synchronized RedisClient getRedisClient() {
    if (redis == null) {
      redis = RedisClient.create(get().getRedisUrl());
    }
    return redis;
  }

  private static Stores createLocalStores(StoreKind kind) {
    var directory = new DataDirectory(createTemporaryDirectory("doorbuster stores "));
    return new LocalStores(directory, kind, FreePorts.reserveRange(LocalStores.PORT_COUNT), false);
  }
}
