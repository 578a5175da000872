package dev.doorbuster.launcher;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.doorbuster.stores.DataDirectory;
import dev.doorbuster.stores.StartupException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Prevents a second {@code up} on the same data directory. The OS releases the lock when this
 * process exits. The lock file remains, and marks the directory as Doorbuster's.
 */
final class DataDirectoryLock implements AutoCloseable {

  private static final List<String> OVERWRITTEN_FILES = List.of("env", "stores");

  private final FileChannel channel;

  DataDirectoryLock(DataDirectory dataDirectory) {
    Path lock = dataDirectory.getPath().resolve("lock");
    for (String name : OVERWRITTEN_FILES) {
      if (Files.exists(dataDirectory.getPath().resolve(name)) && Files.notExists(lock)) {
        throw new StartupException(
            "%s has its own '%s', which would be lost; give an empty directory as --data"
                .formatted(dataDirectory.getPath(), name));
      }
    }
    try {
      channel = FileChannel.open(lock, CREATE, WRITE);
      if (channel.tryLock() == null) {
        throw new StartupException(
            "another 'doorbuster up' is already running in %s; stop it, or give another --data"
                .formatted(dataDirectory.getPath()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
