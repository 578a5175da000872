package dev.doorbuster.system.deploy;

import dev.doorbuster.testkit.TestStores;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.tools.StorageTool;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.internals.SecurityUtils;

/**
 * A Kafka broker with one SCRAM-over-TLS user, who has only the ACLs of the Strimzi component's
 * user.
 */
final class SecuredKafka {
  static final String JAAS_CONFIG =
      "org.apache.kafka.common.security.scram.ScramLoginModule required"
          + " username=\"doorbuster\" password=\"scram-password\";";

  private final Path directory;
  private final int port;
  private final KafkaRaftServer server;

  /** Listens on {@code port}, {@code port + 1} and {@code port + 2}. */
  SecuredKafka(Path directory, int port) throws Exception {
    this.directory = directory;
    this.port = port;
    var brokerConfig =
        """
        node.id=1
        process.roles=broker,controller
        listeners=CLIENT://127.0.0.1:%1$d,INTERNAL://127.0.0.1:%2$d,CONTROLLER://127.0.0.1:%3$d
        listener.security.protocol.map=CLIENT:SASL_SSL,INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT
        inter.broker.listener.name=INTERNAL
        controller.listener.names=CONTROLLER
        controller.quorum.voters=1@127.0.0.1:%3$d
        log.dirs=%4$s
        ssl.keystore.type=PEM
        ssl.keystore.location=%5$s
        sasl.enabled.mechanisms=SCRAM-SHA-512
        listener.name.client.scram-sha-512.sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required;
        authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
        super.users=User:ANONYMOUS
        auto.create.topics.enable=false
        offsets.topic.replication.factor=1
        offsets.topic.num.partitions=1
        group.initial.rebalance.delay.ms=0
        log.cleaner.dedupe.buffer.size=2097152
        """
            .formatted(
                port,
                port + 1,
                port + 2,
                Files.createTempDirectory(directory, "kafka"),
                directory.resolve("both.pem"));
    var configFile = Files.writeString(directory.resolve("kafka.properties"), brokerConfig);
    String[] formatArguments = {
      "format",
      "--config=" + configFile,
      "--cluster-id=" + Uuid.randomUuid(),
      "--add-scram=SCRAM-SHA-512=[name=doorbuster,password=scram-password]"
    };
    StorageTool.execute(formatArguments, new PrintStream(OutputStream.nullOutputStream()));
    var settings = new Properties();
    settings.load(new StringReader(brokerConfig));
    server = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
    TestStores.registerCleanup(this::stop);
    server.startup();
    try (var admin = createAdminClient()) {
      admin.createAcls(readAclBindings()).all().get();
    }
  }

  String getBootstrapServers() {
    return "127.0.0.1:" + port;
  }

  /** Returns the client properties of the services' user. */
  Map<String, String> getClientProperties() {
    return Map.of(
        "bootstrap.servers",
        getBootstrapServers(),
        "security.protocol",
        "SASL_SSL",
        "sasl.mechanism",
        "SCRAM-SHA-512",
        "sasl.jaas.config",
        JAAS_CONFIG,
        "ssl.truststore.type",
        "PEM",
        "ssl.truststore.location",
        directory.resolve("ca.pem").toString());
  }

  /** Creates an admin client with superuser permissions. */
  Admin createAdminClient() {
    return Admin.create(Map.of("bootstrap.servers", "127.0.0.1:" + (port + 1)));
  }

  private void stop() {
    server.shutdown();
    server.awaitShutdown();
  }

  private static List<AclBinding> readAclBindings() {
    var bindings = new ArrayList<AclBinding>();
    for (var document : Manifests.readDocuments("components/strimzi/kafka.yaml")) {
      for (var acl : document.at("/spec/authorization/acls")) {
        var type = ResourceType.fromString(acl.at("/resource/type").asString());
        var resource =
            new ResourcePattern(type, acl.at("/resource/name").asString(), PatternType.PREFIXED);
        for (var name : acl.path("operations")) {
          var operation = SecurityUtils.operation(name.asString());
          bindings.add(
              new AclBinding(
                  resource,
                  new AccessControlEntry(
                      "User:doorbuster", "*", operation, AclPermissionType.ALLOW)));
        }
      }
    }
    return bindings;
  }
}
