package dev.doorbuster.stores;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Finds and runs installed executables. */
public final class Executables {

  /** Where Debian and Fedora install servers, outside a non-root user's PATH. */
  private static final List<String> SERVER_DIRECTORIES = List.of("/usr/sbin", "/usr/libexec");

  private Executables() {}

  /** Builds the command for a child JVM. It contains {@code directory}, for {@link PidFiles}. */
  public static List<String> buildJavaCommand(DataDirectory directory, List<String> arguments) {
    return Stream.concat(
            Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:ErrorFile=" + directory.getSubdirectory("logs").resolve("crash-%p.log"),
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+UseSerialGC",
                "-Xms64m",
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow"),
            arguments.stream())
        .toList();
  }

  /** Returns the first executable on the PATH that has one of {@code names}. */
  static Path findExecutable(String... names) {
    String path = System.getenv().getOrDefault("PATH", "");
    return Stream.concat(Arrays.stream(path.split(File.pathSeparator)), SERVER_DIRECTORIES.stream())
        .flatMap(directory ->
            Arrays.stream(names).map(name -> Path.of(directory, name).toAbsolutePath()))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() ->
            new StartupException(
                "the system stores need %s, which is not on the PATH"
                    .formatted(String.join(" or ", names))));
  }

  static String runCommand(String... command) {
    return runCommandIn(Path.of("."), command);
  }

  /** Runs {@code command} to completion and returns its stdout and stderr. */
  static String runCommandIn(Path directory, String... command) {
    try {
      Process process =
          new ProcessBuilder(command)
              .directory(directory.toFile())
              .redirectErrorStream(true)
              .start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.onExit().join().exitValue() != 0) {
        throw new StartupException(command[0] + " failed: " + findErrorLine(output));
      }
      return output;
    } catch (IOException e) {
      throw new StartupException(command[0] + " cannot be run: " + e.getMessage(), e);
    }
  }

  /** Returns the line of {@code output} that most likely states the cause of a failure. */
  static String findErrorLine(String output) {
    List<String> lines = output.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    return Stream.of(
            lines.reversed().stream().filter(line -> line.startsWith("Caused by:")),
            lines.stream().filter(line -> line.contains("ERROR")),
            lines.reversed().stream())
        .flatMap(candidates -> candidates)
        .findFirst()
        .orElse("no output");
  }
}
