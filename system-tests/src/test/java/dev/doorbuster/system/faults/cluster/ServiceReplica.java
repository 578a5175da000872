package dev.doorbuster.system.faults.cluster;

import dev.doorbuster.stores.ChildProcess;
import dev.doorbuster.stores.DataDirectory;
import dev.doorbuster.stores.Executables;
import dev.doorbuster.stores.Loopback;
import dev.doorbuster.system.fixture.TestProcess;
import dev.doorbuster.testkit.ApiKeys;
import dev.doorbuster.testkit.Endpoint;
import dev.doorbuster.testkit.TestHttpClient;
import dev.doorbuster.testkit.TestJson;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One instance of a service, run from its own jar with a 512 MB heap. */
public record ServiceReplica(ControllableProcess process, String url, ApiKeys keys)
    implements Endpoint {
  static ServiceReplica create(
      DataDirectory dataDirectory,
      String service,
      int index,
      int port,
      Map<String, String> commonSettings) {
    var settings = new HashMap<>(commonSettings);
    settings.putAll(ApiKeys.TEST.toSpringProperties());
    settings.put("server.address", Loopback.HOST);
    settings.put("server.port", String.valueOf(port));
    var jar =
        TestProcess.REPOSITORY_ROOT.resolve(
            "%1$s-service/target/%1$s-service.jar".formatted(service));
    // A run starts dozens of JVMs, and bytecode verification is a large part of each startup.
    var arguments =
        List.of(
            "-Xms256m",
            "-Xmx512m",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-BytecodeVerificationRemote",
            "-jar",
            jar.toString());
    var name = service + "-" + index;
    var url = Loopback.buildUrl(port);
    var child =
        new ChildProcess(
                dataDirectory,
                name,
                Executables.buildJavaCommand(dataDirectory, arguments),
                () -> isReady(port))
            .withEnvironment(Map.of("SPRING_APPLICATION_JSON", TestJson.write(settings)));
    return new ServiceReplica(
        new ControllableProcess(dataDirectory, name, child), url, ApiKeys.TEST);
  }

  private static boolean isReady(int port) {
    try {
      return Loopback.probe(
          port, _ -> TestHttpClient.at(Loopback.buildUrl(port)).get("/readyz").getStatus() == 200);
    } catch (UncheckedIOException _) {
      return false;
    }
  }

  @Override
  public String toString() {
    return process.toString();
  }
}
