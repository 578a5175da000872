package dev.doorbuster.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.mailcatcher.MailCatcher;
import dev.doorbuster.stores.Loopback;
import dev.doorbuster.testkit.ApiKeys;
import dev.doorbuster.testkit.Endpoint;
import dev.doorbuster.testkit.FreePorts;
import dev.doorbuster.testkit.Polling;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * Runs the six images as local processes with the production overlay's environment. Only
 * operator-supplied values are replaced: addresses, secrets and the Kafka replication factor.
 */
final class SimulatedDeployment {
  final SecuredStores stores = new SecuredStores();
  final MailCatcher mailServer = MailCatcher.start(0);
  final Map<String, ContainerImage> images = new LinkedHashMap<>();
  final Map<String, ContainerImage.Container> containers = new LinkedHashMap<>();
  private final int firstPort = FreePorts.reserveRange(Manifests.IMAGE_NAMES.size());

  SimulatedDeployment() throws Exception {
    for (var name : Manifests.IMAGE_NAMES) {
      images.put(name, ContainerImage.extract(name));
    }
  }

  /**
   * Starts every image with its variables from {@code overridesByName}, and waits for readiness.
   */
  void start(Function<String, Map<String, String>> overridesByName) throws Exception {
    for (var name : Manifests.IMAGE_NAMES) {
      var environment = buildEnvironment(name);
      environment.putAll(overridesByName.apply(name));
      containers.put(name, start(name, environment));
    }
    var readinessPath =
        Manifests.readFirstDocument("base/workload/pod.yaml")
            .findValue("readinessProbe")
            .at("/httpGet/path")
            .asString();
    containers.forEach((name, container) -> {
      Polling.await()
          .atMost(Duration.ofMinutes(4))
          .ignoreExceptions()
          .until(() ->
              !container.process().isAlive()
                  || getEndpoint(name).anonymous().get(readinessPath).getStatus() == 200);
      assertThat(container.process().isAlive())
          .as("%s is running; log:%n%s", name, container.readLog())
          .isTrue();
    });
  }

  ContainerImage.Container start(String name, Map<String, String> environment) throws Exception {
    var memoryLimit = Manifests.readContainerSpec(name).at("/resources/limits/memory").asString();
    return images.get(name).start(environment, memoryLimit.replace("i", ""));
  }

  /** Stops every container with SIGTERM, as Kubernetes does. */
  void stop() throws InterruptedException {
    containers.values().forEach(container -> container.process().destroy());
    for (var container : containers.values()) {
      assertThat(container.process().waitFor(65, TimeUnit.SECONDS))
          .as(container.readLog())
          .isTrue();
    }
  }

  int getPort(String name) {
    return firstPort + Manifests.IMAGE_NAMES.indexOf(name);
  }

  Endpoint getEndpoint(String name) {
    Function<String, String> keyByRole = role -> stores.apiKeys.get("DOORBUSTER_KEYS_" + role);
    var keys =
        new ApiKeys(
            keyByRole.apply("ADMIN"),
            keyByRole.apply("SHOP"),
            keyByRole.apply("WAREHOUSE"),
            keyByRole.apply("READ"),
            keyByRole.apply("BUYER_SECRETS"));
    return Endpoint.at(Loopback.buildUrl(getPort(name)), keys);
  }

  /** Resolves {@code envFrom}, {@code env} and {@code $(NAME)} references as the kubelet does. */
  Map<String, String> buildEnvironment(String name) {
    var container = Manifests.readContainerSpec(name);
    var environment = new HashMap<String, String>();
    for (var source : container.path("envFrom")) {
      switch (source.findValue("name").asString()) {
        case "doorbuster" -> environment.putAll(buildSharedSettings());
        case "doorbuster-keys" -> environment.putAll(stores.apiKeys);
        default -> assertThat(source.findValue("optional")).isNotNull();
      }
    }
    for (var variable : container.path("env")) {
      environment.put(variable.path("name").asString(), resolveVariable(variable, environment));
    }
    var trustStoreVariable =
        Manifests.readFirstDocument("components/private-ca/trust.yaml").findValue("env").get(0);
    environment.put(
        trustStoreVariable.path("name").asString(),
        trustStoreVariable
            .path("value")
            .asString()
            .replace("/etc/doorbuster/trust", stores.directory.toString()));
    environment.put("SERVER_ADDRESS", Loopback.HOST);
    environment.put("SERVER_PORT", String.valueOf(getPort(name)));
    return environment;
  }

  private String resolveVariable(JsonNode variable, Map<String, String> resolvedVariables) {
    if (variable.has("valueFrom")) {
      return stores.passwords.get(variable.at("/valueFrom/secretKeyRef/key").asString());
    }
    var value = variable.path("value").asString();
    var serviceUrlMatcher = Pattern.compile("http://(\\w+):(\\d+)").matcher(value);
    if (serviceUrlMatcher.matches()) {
      assertThat(
              Manifests.readFirstDocument("base/" + serviceUrlMatcher.group(1) + "/service.yaml")
                  .at("/spec/ports/0/port")
                  .asString())
          .isEqualTo(serviceUrlMatcher.group(2));
      return Loopback.buildUrl(getPort(serviceUrlMatcher.group(1)));
    }
    return Pattern.compile("\\$\\((\\w+)\\)")
        .matcher(value)
        .replaceAll(name -> Matcher.quoteReplacement(resolvedVariables.get(name.group(1))));
  }

  private Map<String, String> buildSharedSettings() {
    var settings =
        new HashMap<>(
            Manifests.readEnvFile(
                Manifests.K8S_DIRECTORY.resolve("overlays/production/settings.env")));
    Map.of(
            "DATABASE_SERVER",
            "jdbc:mariadb://127.0.0.1:" + stores.mysqlPort,
            "SPRING_DATA_REDIS_HOST",
            Loopback.HOST,
            "SPRING_DATA_REDIS_PORT",
            String.valueOf(stores.redisPort),
            "SPRING_KAFKA_BOOTSTRAP_SERVERS",
            stores.kafka.getBootstrapServers(),
            "DOORBUSTER_KAFKA_REPLICAS",
            "1",
            "SPRING_MAIL_HOST",
            Loopback.HOST,
            "SPRING_MAIL_PORT",
            String.valueOf(mailServer.getPort()))
        .forEach((name, value) -> assertThat(settings.put(name, value)).as(name).isNotNull());
    return settings;
  }
}
