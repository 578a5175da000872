package dev.doorbuster.system.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.testkit.TestStores;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Runs shell scripts and server processes. */
final class Shell {
  private Shell() {}

  static boolean isOnPath(String program) {
    return Arrays.stream(System.getenv("PATH").split(":", -1))
        .anyMatch(directory -> Files.isExecutable(Path.of(directory, program)));
  }

  /** Runs {@code script}, asserts exit code 0, and returns its combined stdout and stderr. */
  static String runScript(Path directory, Map<String, String> environment, String script)
      throws Exception {
    var builder = new ProcessBuilder("bash", "-eo", "pipefail", "-c", script);
    builder.environment().putAll(environment);
    var process = builder.directory(directory.toFile()).redirectErrorStream(true).start();
    var output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as("%s%n%s", script, output).isZero();
    return output;
  }

  static String runScript(Path directory, String script) throws Exception {
    return runScript(directory, Map.of(), script);
  }

  /**
   * Starts a server that is killed when this JVM exits. It logs to {@code EXECUTABLE.log} in {@code
   * directory}.
   */
  static void startServer(Path directory, String command) throws IOException {
    var arguments = List.of(command.strip().split("\\s+", -1));
    var log =
        ProcessBuilder.Redirect.appendTo(directory.resolve(arguments.getFirst() + ".log").toFile());
    var builder =
        new ProcessBuilder(
            "bash", "-c", "PATH=$PATH:/usr/sbin exec " + String.join(" ", arguments));
    var process =
        builder.directory(directory.toFile()).redirectErrorStream(true).redirectOutput(log).start();
    TestStores.registerCleanup(() -> process.destroyForcibly().onExit().join());
  }
}
