package dev.doorbuster.stores;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.tools.StorageTool;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.security.plain.PlainLoginModule;
import org.apache.kafka.common.utils.Time;
import org.jspecify.annotations.Nullable;

/** A single Kafka node with the broker and controller roles, run from its jars in this JVM. */
final class Kafka implements ManagedComponent {

  private static final String USER = "doorbuster";

  private final DataDirectory directory;
  private final int port;
  private final String password;
  private final Properties properties = new Properties();
  private final Path logDirectory;
  private final Path propertiesFile;
  private @Nullable KafkaRaftServer server;

  Kafka(DataDirectory directory, int port, int controllerPort) {
    this.directory = directory;
    this.port = port;
    logDirectory = directory.getSubdirectory("kafka").resolve("data");
    password = directory.getOrCreateSecret("kafka");
    try (var defaults = Kafka.class.getResourceAsStream("kafka.properties")) {
      properties.load(defaults);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String broker = "BROKER://" + getBootstrapServers();
    String controllerAddress = Loopback.HOST + ":" + controllerPort;
    properties.setProperty("listeners", broker + ",CONTROLLER://" + controllerAddress);
    properties.setProperty("advertised.listeners", broker);
    properties.setProperty("controller.quorum.voters", "1@" + controllerAddress);
    properties.setProperty("log.dirs", logDirectory.toString());
    // The node logs in to itself with the same account that it accepts.
    String serverLogin = "%s user_%s=\"%s\";".formatted(formatLogin(), USER, password);
    properties.setProperty("listener.name.broker.plain.sasl.jaas.config", serverLogin);
    properties.setProperty("listener.name.controller.plain.sasl.jaas.config", serverLogin);
    propertiesFile = directory.writeProperties("kafka/server.properties", properties);
    if (logDirectory.toString().contains(",")) {
      throw new StartupException(
          "Kafka cannot use a directory with ',' in its path: " + directory.getPath());
    }
  }

  String getBootstrapServers() {
    return Loopback.HOST + ":" + port;
  }

  Map<String, String> getSecurityProperties() {
    return Map.of(
        "security.protocol", "SASL_PLAINTEXT",
        "sasl.mechanism", "PLAIN",
        "sasl.jaas.config", formatLogin() + ";");
  }

  /** Returns a JAAS entry without its final semicolon. */
  private String formatLogin() {
    return "%s required username=\"%s\" password=\"%s\""
        .formatted(PlainLoginModule.class.getName(), USER, password);
  }

  @Override
  public synchronized void start() {
    formatStorage();
    server = new KafkaRaftServer(KafkaConfig.fromProps(properties, false), Time.SYSTEM);
    server.startup();
  }

  @Override
  public synchronized void stop() {
    if (server != null) {
      server.shutdown();
      server.awaitShutdown();
      server = null;
    }
  }

  /** Returns a component that runs this node as a child process instead. */
  ManagedComponent toChildProcess() {
    List<String> arguments =
        List.of(
            "-Xmx512m",
            "-Dlogback.configurationFile=dev/doorbuster/stores/kafka-logging.xml",
            "-cp",
            System.getProperty("java.class.path"),
            "kafka.Kafka",
            propertiesFile.toString());
    var child =
        new ChildProcess(
            directory,
            "kafka",
            Executables.buildJavaCommand(directory, arguments),
            () -> Loopback.probe(port, _ -> true));
    return new ManagedComponent() {
      @Override
      public void start() {
        formatStorage();
        child.start();
      }

      @Override
      public void stop() {
        child.stop();
      }
    };
  }

  private void formatStorage() {
    if (Files.notExists(logDirectory.resolve("meta.properties"))) {
      String[] arguments = {
        "format", "--config", propertiesFile.toString(), "--cluster-id=" + Uuid.randomUuid()
      };
      StorageTool.execute(arguments, new PrintStream(OutputStream.nullOutputStream()));
    }
  }
}
