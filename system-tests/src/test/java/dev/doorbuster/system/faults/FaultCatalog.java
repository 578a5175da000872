package dev.doorbuster.system.faults;

import static dev.doorbuster.system.faults.Fault.DATABASE;
import static dev.doorbuster.system.faults.Fault.KAFKA;
import static dev.doorbuster.system.faults.Fault.REDIS;
import static dev.doorbuster.system.faults.Fault.Trait.FAILOVER;
import static dev.doorbuster.system.faults.Fault.Trait.MAY_DUPLICATE_MAIL;
import static dev.doorbuster.system.faults.Fault.Trait.OUTAGE;
import static dev.doorbuster.system.faults.Fault.Trait.OUTLASTS_LEASES;
import static dev.doorbuster.system.faults.Fault.Trait.OUTLASTS_RETRIES;
import static dev.doorbuster.system.faults.Fault.Trait.RESTART;
import static dev.doorbuster.system.faults.checker.Guarantee.FAULT_ISOLATION;

import dev.doorbuster.system.faults.Fault.Injector;
import dev.doorbuster.system.faults.Fault.Recovery;
import dev.doorbuster.system.faults.Fault.Trait;
import dev.doorbuster.system.faults.checker.OperationHistory;
import dev.doorbuster.system.faults.checker.SystemSnapshot;
import dev.doorbuster.system.faults.cluster.ControllableProcess;
import dev.doorbuster.system.faults.cluster.RedisNode;
import dev.doorbuster.system.faults.cluster.ServiceReplica;
import dev.doorbuster.system.faults.cluster.TestCluster;
import dev.doorbuster.system.faults.workload.RetryingClient;
import dev.doorbuster.testkit.Polling;
import io.lettuce.core.api.sync.RedisCommands;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** Creates the faults that can be injected into a {@link TestCluster}. */
record FaultCatalog(TestCluster cluster, OperationHistory history) {
  /** Returns one fault of each type for a standalone Redis. {@code random} selects the replicas. */
  List<Fault> createAllFaultTypes(RandomGenerator random) {
    var faults = new ArrayList<Fault>();
    for (var service : TestCluster.SERVICES) {
      var replicas = cluster.getReplicas(service).stream().map(ServiceReplica::process).toList();
      var killed = replicas.get(random.nextInt(replicas.size()));
      var suspended = replicas.get(random.nextInt(replicas.size()));
      var stopped = replicas.get(random.nextInt(replicas.size()));
      faults.add(createAbruptFault("kill " + killed, service, () -> killReplica(killed), RESTART));
      faults.add(
          createAbruptFault(
              "suspend " + suspended,
              service,
              () -> suspendAll(List.of(suspended)),
              OUTLASTS_LEASES,
              FAILOVER));
      faults.add(
          createAbruptFault(
              "suspend all replicas of " + service, service, () -> suspendAll(replicas)));
      faults.add(
          new Fault(
              "SIGTERM " + stopped,
              service,
              Set.of(RESTART, FAILOVER),
              () -> stopGracefully(stopped)));
    }
    var redis = cluster.getRedis().servers().getFirst();
    var database = cluster.getDatabase();
    var kafka = cluster.getBroker().process();
    faults.addAll(
        List.of(
            createAbruptFault("kill the database", DATABASE, () -> killStore(database), OUTAGE),
            createAbruptFault(
                "suspend the database", DATABASE, () -> suspendAll(List.of(database)), OUTAGE),
            createAbruptFault(
                "blackhole database connections", DATABASE, this::blackholeDatabaseConnections),
            createAbruptFault("kill Redis", REDIS, () -> killStore(redis.process()), OUTAGE),
            createAbruptFault(
                "suspend Redis", REDIS, () -> suspendAll(List.of(redis.process())), OUTAGE),
            createAbruptFault(
                "blackhole Redis connections",
                REDIS,
                createOneShotInjector(cluster.getRedisProxy()::blackholeAllConnections)),
            createAbruptFault("roll Redis back", REDIS, () -> rollBackRedis(redis)),
            createRedisFlush(),
            createAbruptFault("kill Kafka", KAFKA, this::killKafka, OUTAGE, RESTART),
            createAbruptFault(
                "suspend Kafka", KAFKA, () -> suspendAll(List.of(kafka)), OUTAGE, OUTLASTS_LEASES),
            createAbruptFault(
                "republish every event",
                KAFKA,
                createOneShotInjector(cluster.getBroker()::republishAllEvents)),
            createAbruptFault(
                "publish malformed events",
                KAFKA,
                createOneShotInjector(this::publishMalformedEvents))));
    return faults;
  }

  /** Returns simultaneous, prolonged outages of the database, Redis and Kafka. */
  List<Fault> createTotalOutage() {
    var redis = cluster.getRedis().servers().getFirst().process();
    return List.of(
        createAbruptFault(
            "kill the database (prolonged)",
            DATABASE,
            () -> killStore(cluster.getDatabase()),
            OUTAGE,
            OUTLASTS_RETRIES),
        createAbruptFault(
            "kill Redis (prolonged)", REDIS, () -> killStore(redis), OUTAGE, OUTLASTS_RETRIES),
        createAbruptFault(
            "kill Kafka (prolonged)", KAFKA, this::killKafka, OUTAGE, OUTLASTS_RETRIES));
  }

  /**
   * Requires a replicated Redis. A killed master is never restarted, so only the promoted replica
   * can serve.
   */
  List<Fault> createRedisFailovers() {
    Injector suspendMaster =
        () -> {
          var master = forceFailover(ControllableProcess::suspend);
          return Recovery.ofEndFault(master::resume);
        };
    Injector killMaster =
        () -> {
          var _ = forceFailover(ControllableProcess::kill);
          return Recovery.NONE;
        };
    return List.of(
        createRedisFlush(),
        createAbruptFault("suspend a master until failover", REDIS, suspendMaster),
        createAbruptFault("kill a master permanently", REDIS, killMaster));
  }

  private Fault createRedisFlush() {
    return createAbruptFault(
        "flush Redis",
        REDIS,
        createOneShotInjector(() -> {
          for (var master : cluster.getRedis().listMasters()) {
            master.execute(RedisCommands::flushall);
            master.execute(RedisCommands::scriptFlush);
          }
        }));
  }

  private static Fault createAbruptFault(
      String name, String target, Injector injector, Trait... traits) {
    var allTraits = new HashSet<>(List.of(traits));
    if (target.equals("push") || target.equals(DATABASE)) {
      allTraits.add(MAY_DUPLICATE_MAIL);
    }
    return new Fault(name, target, allTraits, injector);
  }

  private static Injector createOneShotInjector(Runnable faultAction) {
    return () -> {
      faultAction.run();
      return Recovery.NONE;
    };
  }

  private static Recovery killReplica(ControllableProcess replica) {
    replica.kill();
    return Recovery.ofRestoreRedundancy(replica::start);
  }

  private static Recovery killStore(ControllableProcess store) {
    store.kill();
    return Recovery.ofEndFault(store::start);
  }

  private Recovery killKafka() {
    cluster.getBroker().process().kill();
    return Recovery.ofEndFault(() -> {
      cluster.getBroker().process().start();
      cluster.getBroker().awaitLeaders();
    });
  }

  private static Recovery suspendAll(List<ControllableProcess> processes) {
    processes.forEach(ControllableProcess::suspend);
    return Recovery.ofEndFault(() -> processes.forEach(ControllableProcess::resume));
  }

  private Recovery stopGracefully(ControllableProcess replica) {
    var startTime = Instant.now();
    replica.stop();
    if (Duration.between(startTime, Instant.now()).toSeconds() >= 30) {
      history.violations.add(
          FAULT_ISOLATION.createViolation("%s did not exit within 30 s of SIGTERM", replica));
    }
    return Recovery.ofRestoreRedundancy(replica::start);
  }

  private Recovery blackholeDatabaseConnections() {
    var proxy = cluster.getDatabaseProxy();
    proxy.startInterceptingCommits();
    try {
      Polling.await()
          .alias("8 intercepted commits")
          .until(() -> proxy.getInterceptedCommitCount() >= 8);
    } finally {
      proxy.blackholeAllConnections();
    }
    return Recovery.NONE;
  }

  /** Entries admitted during the round are lost when Redis restarts from the snapshot. */
  private static Recovery rollBackRedis(RedisNode redis) {
    redis.takeSnapshot();
    RetryingClient.sleep(Duration.ofSeconds(2));
    return Recovery.ofEndFault(redis::restartFromSnapshot);
  }

  private void publishMalformedEvents() {
    var marker = SystemSnapshot.MALFORMED_MARKER + " " + UUID.randomUUID();
    var truncatedJson = "{\"id\": \"" + marker;
    cluster.getBroker().sendToEveryPartition(truncatedJson);
    history.malformedPayloads.add(truncatedJson);
    for (var type : List.of("sale.won", "order.paid", "shipment.dispatched")) {
      var event =
          """
          {"specversion": "1.0", "id": "%s", "source": "/tests", "type": "%s", "data": {"version": -1}}\
          """
              .formatted(marker, type);
      cluster.getBroker().sendToEveryPartition(event);
    }
  }

  /** Applies {@code faultAction} to a master and waits until one of its replicas is promoted. */
  private ControllableProcess forceFailover(Consumer<ControllableProcess> faultAction) {
    var master = cluster.getRedis().awaitMasterWithMostKeys();
    var candidates = cluster.getRedis().listReplicasOf(master);
    faultAction.accept(master.process());
    Polling.await()
        .alias("promotion of a replica of " + master)
        .pollInterval(Duration.ofMillis(300))
        .atMost(Duration.ofMinutes(2))
        .until(() -> candidates.stream().anyMatch(RedisNode::isMaster));
    return master.process();
  }
}
