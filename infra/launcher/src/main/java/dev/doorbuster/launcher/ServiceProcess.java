package dev.doorbuster.launcher;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.doorbuster.stores.ChildProcess;
import dev.doorbuster.stores.Executables;
import dev.doorbuster.stores.Loopback;
import dev.doorbuster.stores.ManagedComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.boot.system.ApplicationHome;
import tools.jackson.databind.json.JsonMapper;

/** A service that runs from its own jar, as it does in production. */
final class ServiceProcess {

  private ServiceProcess() {}

  static ManagedComponent create(Service service, LaunchConfiguration configuration) {
    var command =
        Executables.buildJavaCommand(
            configuration.dataDirectory(), List.of("-jar", findJar(service).toString()));
    int port = configuration.ports().getPort(service);
    String properties =
        JsonMapper.shared().writeValueAsString(configuration.buildProperties(service));
    return new ChildProcess(
            configuration.dataDirectory(), service.toString(), command, () -> isReady(port))
        .withEnvironment(Map.of("SPRING_APPLICATION_JSON", properties));
  }

  /** The jar is next to the launcher's in the distribution, or in its module's target directory. */
  private static Path findJar(Service service) {
    Path home = new ApplicationHome(ServiceProcess.class).getDir().toPath();
    String name = service.getModule() + ".jar";
    return Files.exists(home.resolve(name))
        ? home.resolve(name)
        : home.resolve("../../..", service.getModule(), "target", name).normalize();
  }

  private static boolean isReady(int port) {
    return Loopback.probe(
        port,
        socket -> {
          socket.getOutputStream().write("GET /readyz HTTP/1.0\r\n\r\n".getBytes(US_ASCII));
          return new String(socket.getInputStream().readAllBytes(), US_ASCII).startsWith(" 200", 8);
        });
  }
}
