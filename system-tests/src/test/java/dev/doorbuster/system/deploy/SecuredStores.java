package dev.doorbuster.system.deploy;

import static dev.doorbuster.testkit.Polling.waitUntil;

import dev.doorbuster.testkit.FreePorts;
import dev.doorbuster.testkit.TestStores;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * MariaDB, Redis and Kafka configured as the production overlay expects: TLS only, a private CA,
 * and mandatory authentication. MariaDB and Redis are the installed binaries; Kafka runs in this
 * JVM.
 */
final class SecuredStores {
  final Path directory = TestStores.createTemporaryDirectory("secured");
  final int mysqlPort = FreePorts.reserveRange(8);
  final int redisPort = mysqlPort + 1;
  final int sentinelPort = mysqlPort + 2;
  final int clusterPort = mysqlPort + 3;
  final Map<String, String> apiKeys;
  final Map<String, String> passwords;
  final SecuredKafka kafka;

  SecuredStores() throws Exception {
    Shell.runScript(
        directory,
        Map.of(
            "INFRA", Manifests.INFRA_DIRECTORY.toString(), "JDK", System.getProperty("java.home")),
        """
        "$INFRA/make-secrets" .
        openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out ca.pem -subj /CN=localhost \
          -addext subjectAltName=DNS:localhost,IP:127.0.0.1
        cat key.pem ca.pem >both.pem
        "$JDK/bin/keytool" -importcert -noprompt -file ca.pem -keystore truststore.p12 -storepass changeit
        mariadb-install-db --no-defaults --datadir=./mysql --tmpdir=. --skip-test-db --skip-name-resolve \
          --auth-root-authentication-method=normal
        """);
    apiKeys = Manifests.readEnvFile(directory.resolve("keys.env"));
    passwords = new HashMap<>(Manifests.readEnvFile(directory.resolve(".env")));
    Shell.startServer(
        directory,
        """
        mariadbd --no-defaults --user=$(id -un) --datadir=$PWD/mysql --socket=$PWD/mysql.sock
          --tmpdir=. --bind-address=127.0.0.1 --port=%d --skip-name-resolve --max-connections=200
          --ssl-cert=$PWD/ca.pem --ssl-key=$PWD/key.pem --require-secure-transport
        """
            .formatted(mysqlPort));
    var password = passwords.get("REDIS_PASSWORD");
    startRedis(redisPort, "requirepass " + password, "");
    startRedis(
        clusterPort,
        "requirepass %s\ncluster-enabled yes\ntls-cluster yes\ncluster-announce-ip 127.0.0.1\ncluster-port %d"
            .formatted(password, clusterPort + 1),
        "");
    startRedis(
        sentinelPort,
        "tls-replication yes\nsentinel monitor shop 127.0.0.1 %d 1\nsentinel auth-pass shop %s"
            .formatted(redisPort, password),
        "--sentinel");
    kafka = new SecuredKafka(directory, mysqlPort + 5);
    passwords.put("KAFKA_JAAS_CONFIG", SecuredKafka.JAAS_CONFIG);
    waitUntil(
        () ->
            Shell.runScript(directory, "mysql --user=root --socket=mysql.sock -e 'SELECT 1'")
                .strip(),
        output -> !output.isEmpty());
    createDatabases();
    runRedisCommand(clusterPort, "cluster addslotsrange 0 16383");
  }

  private void createDatabases() throws Exception {
    var environment = new HashMap<>(passwords);
    environment.put("MYSQL_ROOT_PASSWORD", "");
    var script = Manifests.K8S_DIRECTORY.resolve("overlays/trial/create-databases.sh");
    Shell.runScript(directory, environment, "'" + script + "' --socket=mysql.sock");
  }

  String runRedisCommand(int port, String command) throws Exception {
    return Shell.runScript(
        directory,
        Map.of("REDISCLI_AUTH", passwords.get("REDIS_PASSWORD")),
        "redis-cli -e --tls --cacert ca.pem -p " + port + " " + command);
  }

  private void startRedis(int port, String extraConfig, String modeOption) throws Exception {
    Files.writeString(
        directory.resolve(port + ".conf"),
        """
        bind 127.0.0.1
        port 0
        tls-port %d
        tls-cert-file ca.pem
        tls-key-file key.pem
        tls-ca-cert-file ca.pem
        tls-auth-clients no
        %s
        """
            .formatted(port, extraConfig));
    Shell.startServer(directory, "redis-server " + port + ".conf " + modeOption);
  }
}
