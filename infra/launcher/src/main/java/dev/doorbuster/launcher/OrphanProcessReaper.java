package dev.doorbuster.launcher;

import dev.doorbuster.stores.DataDirectory;
import dev.doorbuster.stores.ManagedComponent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import org.jspecify.annotations.Nullable;

/**
 * Cleans up after the launcher receives SIGKILL. A shell blocks on a pipe from this process; when
 * the pipe closes, it deletes the {@code env} file and kills the child processes.
 */
final class OrphanProcessReaper implements ManagedComponent {

  private static final String SCRIPT =
      "trap '' INT TERM HUP; read -r _; rm -f env; kill -9 $(cat run/*.pid)";

  private final DataDirectory dataDirectory;
  private @Nullable Process shell;

  OrphanProcessReaper(DataDirectory dataDirectory) {
    this.dataDirectory = dataDirectory;
  }

  @Override
  public synchronized void start() {
    try {
      shell =
          new ProcessBuilder("/bin/sh", "-c", SCRIPT)
              .directory(dataDirectory.getPath().toFile())
              .redirectErrorStream(true)
              .redirectOutput(Redirect.DISCARD)
              .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public synchronized void stop() {
    if (shell != null) {
      shell.destroyForcibly().onExit().join();
    }
  }
}
