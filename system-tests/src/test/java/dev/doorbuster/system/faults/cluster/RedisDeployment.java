package dev.doorbuster.system.faults.cluster;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.stores.DataDirectory;
import dev.doorbuster.stores.Loopback;
import dev.doorbuster.system.fixture.TestProcess;
import dev.doorbuster.testkit.Polling;
import io.lettuce.core.api.sync.RedisCommands;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The Redis processes of one topology, and the Spring settings that connect a service to them. */
public record RedisDeployment(
    List<RedisNode> servers, List<RedisNode> sentinels, Map<String, String> settings) {
  static final int PORT_COUNT = 12;

  /** The supported Redis deployment modes. */
  public enum Topology {
    STANDALONE,
    SENTINEL,
    CLUSTER
  }

  static RedisDeployment startStandalone(
      DataDirectory dataDirectory, int port, FaultInjectingProxy proxy) {
    return new RedisDeployment(
        startNodes(1, _ -> RedisNode.createServer(dataDirectory, "redis", port, "")),
        List.of(),
        Map.of("spring.data.redis.url", "redis://" + Loopback.HOST + ":" + proxy.getPort()));
  }

  /** Starts one master, two replicas and three sentinels. */
  static RedisDeployment startWithSentinels(DataDirectory dataDirectory, int port) {
    var replicaConfig = "replicaof %s %d\n".formatted(Loopback.HOST, port);
    var servers =
        startNodes(
            3,
            i ->
                RedisNode.createServer(
                    dataDirectory, "replicated-" + i, port + i, i == 0 ? "" : replicaConfig));
    Polling.await()
        .until(() ->
            servers.stream().skip(1).allMatch(server -> server.isReplicaOf(servers.getFirst())));
    var sentinelConfig =
        """
        sentinel monitor main %s %d 2
        sentinel down-after-milliseconds main 3000
        sentinel failover-timeout main 5000
        """
            .formatted(Loopback.HOST, port);
    var sentinels =
        startNodes(
            3,
            i ->
                RedisNode.createSentinel(
                    dataDirectory, "sentinel-" + i, port + 3 + i, sentinelConfig));
    return new RedisDeployment(
        servers,
        sentinels,
        Map.of(
            "spring.data.redis.sentinel.master",
            "main",
            "spring.data.redis.sentinel.nodes",
            joinAddresses(sentinels)));
  }

  /** Starts three masters with one replica each. */
  static RedisDeployment startCluster(DataDirectory dataDirectory, int port) {
    IntFunction<String> settings =
        i ->
            """
            cluster-enabled yes
            cluster-port %d
            cluster-node-timeout 3000
            cluster-require-full-coverage no
            cluster-replica-validity-factor 0
            """
                .formatted(port + 6 + i);
    var servers =
        startNodes(
            6,
            i -> RedisNode.createServer(dataDirectory, "shard-" + i, port + i, settings.apply(i)));
    var createCommand = new ArrayList<>(List.of("redis-cli", "--cluster", "create"));
    servers.forEach(server -> createCommand.add(server.getAddress()));
    createCommand.addAll(List.of("--cluster-replicas", "1", "--cluster-yes"));
    var cli = TestProcess.start(new ProcessBuilder(createCommand));
    assertThat(cli.awaitExitCode()).as(cli::readOutput).isZero();
    Polling.await()
        .until(() ->
            servers.stream()
                .allMatch(
                    server -> server.execute(RedisCommands::clusterInfo).contains("state:ok")));
    return new RedisDeployment(
        servers, List.of(), Map.of("spring.data.redis.cluster.nodes", joinAddresses(servers)));
  }

  public List<RedisNode> listMasters() {
    return servers.stream().filter(RedisNode::isMaster).toList();
  }

  public List<RedisNode> listReplicasOf(RedisNode master) {
    return servers.stream().filter(server -> server.isReplicaOf(master)).toList();
  }

  /**
   * Waits until any failover has completed and each master has a replica, and then returns the
   * master with the most keys.
   */
  public RedisNode awaitMasterWithMostKeys() {
    return waitUntil(this::listMasters, this::isReplicationComplete).stream()
        .max(comparingLong(master -> master.execute(RedisCommands::dbsize)))
        .orElseThrow();
  }

  private boolean isReplicationComplete(List<RedisNode> masters) {
    var replicaCounts = masters.stream().map(master -> listReplicasOf(master).size()).toList();
    return !replicaCounts.contains(0)
        && replicaCounts.stream().reduce(masters.size(), Integer::sum) == servers.size();
  }

  void kill() {
    sentinels.forEach(node -> node.process().kill());
    servers.forEach(node -> node.process().kill());
  }

  private static List<RedisNode> startNodes(int count, IntFunction<RedisNode> nodeFactory) {
    var nodes = IntStream.range(0, count).mapToObj(nodeFactory).toList();
    nodes.forEach(node -> node.process().start());
    return nodes;
  }

  private static String joinAddresses(List<RedisNode> nodes) {
    return nodes.stream().map(RedisNode::getAddress).collect(joining(","));
  }
}
