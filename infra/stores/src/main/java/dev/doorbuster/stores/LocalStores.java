package dev.doorbuster.stores;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Private stores that share one data directory and listen on {@link #PORT_COUNT} consecutive ports.
 */
public final class LocalStores implements Stores {

  public static final int PORT_COUNT = 4;

  private final Database database;
  private final Redis redis;
  private final Kafka kafka;
  private final ManagedComponent broker;

  /**
   * Locates the executables without starting them.
   *
   * @param separateKafka whether the broker runs as a child process instead of in this JVM
   */
  public LocalStores(
      DataDirectory directory, StoreKind kind, int firstPort, boolean separateKafka) {
    database =
        switch (kind) {
          case EMBEDDED -> new H2(directory);
          case SYSTEM -> new MySql(directory, firstPort);
        };
    redis = new Redis(directory, kind, firstPort + 1);
    kafka = new Kafka(directory, firstPort + 2, firstPort + 3);
    broker = separateKafka ? kafka.toChildProcess() : kafka;
  }

  @Override
  public void start() {
    ManagedComponent.startAll(getServers());
  }

  @Override
  public void stop() {
    ManagedComponent.stopAll(getServers());
  }

  private List<ManagedComponent> getServers() {
    var servers = new ArrayList<>(List.of(redis, broker));
    database.getServer().ifPresent(servers::add);
    return servers;
  }

  @Override
  public DatabaseCredentials getCredentials(String service) {
    return database.getCredentials(service);
  }

  @Override
  public String getRedisUrl() {
    return redis.getUrl();
  }

  @Override
  public String getKafkaServers() {
    return kafka.getBootstrapServers();
  }

  @Override
  public Map<String, String> kafkaSecurityProperties() {
    return kafka.getSecurityProperties();
  }

  @Override
  public Optional<ManagedComponent> getDatabaseServer() {
    return database.getServer();
  }

  @Override
  public ManagedComponent getRedisServer() {
    return redis;
  }

  @Override
  public ManagedComponent getKafkaServer() {
    return broker;
  }
}
