package dev.doorbuster.stores;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A database, Redis and Kafka, with their connection settings. */
public interface Stores extends ManagedComponent {

  /** The partition count of each topic, which lets two replicas consume in parallel. */
  int PARTITIONS = 2;

  /** The JDBC connection settings of one database. */
  record DatabaseCredentials(String url, String username, String password) {}

  /** Returns the database of {@code service}, which is created on first connection. */
  DatabaseCredentials getCredentials(String service);

  String getRedisUrl();

  String getKafkaServers();

  /** The Kafka client properties with which a client authenticates. */
  Map<String, String> kafkaSecurityProperties();

  /** All Kafka client properties that a client needs to connect. */
  default Map<String, String> kafkaClientProperties() {
    var properties = new HashMap<>(kafkaSecurityProperties());
    properties.put("bootstrap.servers", getKafkaServers());
    return properties;
  }

  /** Empty for H2, which runs inside each service. */
  Optional<ManagedComponent> getDatabaseServer();

  ManagedComponent getRedisServer();

  ManagedComponent getKafkaServer();

  /** The Spring properties that point a service at these stores. */
  default Map<String, String> getSpringProperties(String service) {
    DatabaseCredentials database = getCredentials(service);
    var settings =
        new HashMap<>(
            Map.of(
                "spring.datasource.url", database.url(),
                "spring.datasource.username", database.username(),
                "spring.datasource.password", database.password(),
                "spring.data.redis.url", getRedisUrl(),
                "spring.kafka.bootstrap-servers", getKafkaServers(),
                "doorbuster.kafka.partitions", String.valueOf(PARTITIONS),
                "doorbuster.kafka.replicas", "1"));
    kafkaSecurityProperties()
        .forEach((name, value) -> settings.put("spring.kafka.properties." + name, value));
    return settings;
  }
}
