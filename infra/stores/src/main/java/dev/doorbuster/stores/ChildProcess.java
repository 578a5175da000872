package dev.doorbuster.stores;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs a server as a child process, with {@code run/NAME.pid} and {@code logs/NAME.log}. After it
 * has first become ready, it is restarted on every exit until {@link #stop} is called.
 */
public final class ChildProcess implements ManagedComponent {

  private static final Logger log = LoggerFactory.getLogger(ChildProcess.class);
  private static final Duration START_TIMEOUT = Duration.ofMinutes(5);

  /**
   * Ctrl-C sends SIGINT to the whole foreground process group. Children ignore it, so that they can
   * be stopped in order: the services before their stores.
   */
  private static final List<String> IGNORE_SIGINT_PREFIX =
      List.of("/bin/sh", "-c", "trap '' INT; exec \"$@\"", "sh");

  private final String name;
  private final PidFiles pidFiles;
  private final File logFile;
  private final ProcessBuilder builder;
  private final BooleanSupplier readinessCheck;
  private @Nullable Process current;

  /**
   * {@code command} must contain a path in {@code directory}, by which {@link PidFiles} identifies
   * an orphan.
   */
  public ChildProcess(
      DataDirectory directory, String name, List<String> command, BooleanSupplier readinessCheck) {
    this.name = name;
    this.readinessCheck = readinessCheck;
    pidFiles = new PidFiles(directory);
    logFile = directory.getSubdirectory("logs").resolve(name + ".log").toFile();
    builder =
        new ProcessBuilder(Stream.concat(IGNORE_SIGINT_PREFIX.stream(), command.stream()).toList())
            .redirectErrorStream(true)
            .redirectOutput(Redirect.appendTo(logFile));
  }

  /** Adds environment variables, which unlike the command line other users cannot read. */
  public ChildProcess withEnvironment(Map<String, String> environment) {
    builder.environment().putAll(environment);
    return this;
  }

  @Override
  public void start() {
    long logStart = logFile.length();
    Process process = spawnProcess();
    Instant deadline = Instant.now().plus(START_TIMEOUT);
    while (!readinessCheck.getAsBoolean()) {
      if (awaitExitBriefly(process) || Instant.now().isAfter(deadline)) {
        stop();
        throw new StartupException(
            "%s did not start: %s (see %s)"
                .formatted(name, Executables.findErrorLine(readLogFrom(logStart)), logFile));
      }
    }
    restartOnExit(process);
  }

  @Override
  public synchronized void stop() {
    if (current != null) {
      PidFiles.terminateProcess(current.toHandle());
      current = null;
      pidFiles.deletePidFile(name);
    }
  }

  private synchronized Process spawnProcess() {
    try {
      current = builder.start();
    } catch (IOException e) {
      throw new StartupException(name + " cannot be run: " + e.getMessage(), e);
    }
    pidFiles.writePid(name, current.pid());
    return current;
  }

  private void restartOnExit(Process process) {
    var _ =
        process
            .onExit()
            .thenRunAsync(
                () -> restartProcess(process), CompletableFuture.delayedExecutor(1, SECONDS));
  }

  private synchronized void restartProcess(Process exited) {
    if (!exited.equals(current)) {
      return;
    }
    log.warn("{} exited with status {}; restarting it", name, exited.exitValue());
    try {
      restartOnExit(spawnProcess());
    } catch (RuntimeException e) {
      log.error("{} could not be restarted: {}", name, e.getMessage());
      restartOnExit(Objects.requireNonNullElse(current, exited));
    }
  }

  private static boolean awaitExitBriefly(Process process) {
    try {
      return process.waitFor(100, MILLISECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return true;
    }
  }

  private String readLogFrom(long offset) {
    try (var in = Files.newInputStream(logFile.toPath())) {
      in.skipNBytes(offset);
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
