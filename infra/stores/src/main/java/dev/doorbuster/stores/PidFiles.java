package dev.doorbuster.stores;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** The files in {@code run/} that hold the PIDs of a data directory's child processes. */
public record PidFiles(DataDirectory directory) {

  private static final Duration STOP_TIMEOUT = Duration.ofSeconds(65);

  void writePid(String name, long pid) {
    directory.write("run/" + name + ".pid", pid + "\n");
  }

  void deletePidFile(String name) {
    directory.delete("run/" + name + ".pid");
  }

  /**
   * Kills the orphans of a killed parent; every store recovers from SIGKILL. PIDs are reused, so a
   * process is killed only if its command line contains the data directory. The caller must have
   * exclusive use of that directory.
   */
  public void killOrphans() {
    List<ProcessHandle> orphans = new ArrayList<>();
    try (var files = Files.newDirectoryStream(directory.getSubdirectory("run"), "*.pid")) {
      for (Path file : files) {
        String pid = Files.readString(file).strip();
        if (pid.matches("\\d{1,18}")) {
          ProcessHandle.of(Long.parseLong(pid))
              .filter(this::usesDataDirectory)
              .ifPresent(orphans::add);
        }
        orphans.forEach(ProcessHandle::destroyForcibly);
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    orphans.forEach(PidFiles::awaitExit);
  }

  private boolean usesDataDirectory(ProcessHandle process) {
    return process
        .info()
        .commandLine()
        .filter(line -> line.contains(directory.getPath() + "/"))
        .isPresent();
  }

  /** Sends SIGTERM, and SIGKILL after {@link #STOP_TIMEOUT}. */
  static void terminateProcess(ProcessHandle process) {
    process.destroy();
    if (!awaitExit(process)) {
      process.destroyForcibly();
      awaitExit(process);
    }
  }

  /** An unreaped zombie, as in a container, is reported as alive but has no command. */
  private static boolean awaitExit(ProcessHandle process) {
    Instant deadline = Instant.now().plus(STOP_TIMEOUT);
    do {
      LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
      if (!process.isAlive() || process.info().command().isEmpty()) {
        return true;
      }
    } while (Instant.now().isBefore(deadline));
    return false;
  }
}
