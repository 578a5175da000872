package dev.doorbuster.testkit;

import dev.doorbuster.stores.ManagedComponent;
import dev.doorbuster.stores.Stores;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.kafka.KafkaContainer;
import org.testcontainers.lifecycle.Startables;
import org.testcontainers.mysql.MySQLContainer;

/** The production stores, in Docker. */
final class ContainerStores implements Stores {

  private static final int REDIS_PORT = 6379;

  private final MySQLContainer mysql = new MySQLContainer("mysql:9.7").withUsername("root");
  private final GenericContainer<?> redis =
      new GenericContainer<>("redis:8.12")
          .withCommand("redis-server", "--appendonly", "yes")
          .withExposedPorts(REDIS_PORT);
  private final KafkaContainer kafka =
      new KafkaContainer("apache/kafka:4.4.0")
          .withEnv("KAFKA_NUM_PARTITIONS", String.valueOf(PARTITIONS));

  @Override
  public void start() {
    Startables.deepStart(mysql, redis, kafka).join();
  }

  @Override
  public void stop() {
    Stream.of(mysql, redis, kafka).forEach(GenericContainer::stop);
  }

  @Override
  public DatabaseCredentials getCredentials(String service) {
    String url =
        "jdbc:mysql://%s:%d/doorbuster_%s?createDatabaseIfNotExist=true"
            .formatted(mysql.getHost(), mysql.getMappedPort(MySQLContainer.MYSQL_PORT), service);
    return new DatabaseCredentials(url, mysql.getUsername(), mysql.getPassword());
  }

  @Override
  public String getRedisUrl() {
    return "redis://" + redis.getHost() + ":" + redis.getMappedPort(REDIS_PORT);
  }

  @Override
  public String getKafkaServers() {
    return kafka.getBootstrapServers();
  }

  @Override
  public Map<String, String> kafkaSecurityProperties() {
    return Map.of();
  }

  @Override
  public Optional<ManagedComponent> getDatabaseServer() {
    return Optional.of(new PausableContainer(mysql));
  }

  @Override
  public ManagedComponent getRedisServer() {
    return new PausableContainer(redis);
  }

  @Override
  public ManagedComponent getKafkaServer() {
    return new PausableContainer(kafka);
  }

  /** Simulates an outage by pausing, because a restarted container gets a different port. */
  private record PausableContainer(GenericContainer<?> container) implements ManagedComponent {

    @Override
    public void start() {
      container.getDockerClient().unpauseContainerCmd(container.getContainerId()).exec();
    }

    @Override
    public void stop() {
      container.getDockerClient().pauseContainerCmd(container.getContainerId()).exec();
    }
  }
}
