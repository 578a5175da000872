package dev.doorbuster.system.benchmark;

import static java.util.stream.Collectors.joining;

import dev.doorbuster.system.fixture.PurchaseScenario;
import dev.doorbuster.system.fixture.RunningSystem;
import dev.doorbuster.system.fixture.TestProcess;
import dev.doorbuster.testkit.Polling;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Measures the restart time and idle resident memory of {@code up} and of each service. */
final class StartupBenchmark {

  private StartupBenchmark() {}

  static void run(BenchmarkReport report) {
    try (var system = RunningSystem.start(Map.of(), "--stores", "embedded")) {
      system.close();
      report.addResult("Restart of `up`, seconds", Samples.measureSeconds(system::ensureStarted));
      PurchaseScenario.execute(system).awaitReflectedInAllServices();
      var launcher = system.getLauncher().process().toHandle();
      report.addResult(
          "Resident memory of `up` after one purchase, MB", readResidentMegabytes(launcher));
    }
    try (var system = RunningSystem.start(Map.of(), "--stores", "system", "--separate")) {
      for (var name : List.of("seckill", "order", "distribution", "push", "stats", "console")) {
        double seconds = measureRestartSeconds(system, name);
        report.addResult(
            "Startup of " + name + " as a separate process",
            "%.1f s, %.0f MB"
                .formatted(seconds, readResidentMegabytes(system.getChildProcess(name))));
      }
    }
  }

  /** Restarts the service and returns the seconds from the new process's start to its readiness. */
  private static double measureRestartSeconds(RunningSystem system, String name) {
    var oldProcess = system.getChildProcess(name);
    var polling = Polling.await().atMost(Duration.ofMinutes(2)).ignoreExceptions();
    oldProcess.destroy();
    polling.until(() -> system.readPid(name) != oldProcess.pid());
    return Samples.measureSeconds(() ->
        polling.until(
            () -> system.getEndpoint(name).anonymous().get("/readyz").getStatus() == 200));
  }

  private static double readResidentMegabytes(ProcessHandle parent) {
    var pids =
        Stream.concat(Stream.of(parent), parent.descendants())
            .map(process -> "" + process.pid())
            .collect(joining(","));
    var ps = TestProcess.start(new ProcessBuilder("ps", "-o", "rss=", "-p", pids));
    var _ = ps.awaitExitCode();
    return ps.readOutput().lines().mapToDouble(Double::parseDouble).sum() / 1024;
  }
}
