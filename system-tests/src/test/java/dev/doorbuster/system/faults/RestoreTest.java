package dev.doorbuster.system.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.stores.ManagedComponent;
import dev.doorbuster.system.faults.checker.InvariantChecker;
import dev.doorbuster.system.faults.checker.OperationHistory;
import dev.doorbuster.system.faults.cluster.RedisDeployment.Topology;
import dev.doorbuster.system.faults.cluster.ServiceReplica;
import dev.doorbuster.system.faults.cluster.TestCluster;
import dev.doorbuster.system.faults.workload.MixedWorkload;
import dev.doorbuster.system.faults.workload.RestoreWorkload;
import dev.doorbuster.system.faults.workload.RetryingClient;
import dev.doorbuster.testkit.Polling;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Restores a dump of the live system with the manual's commands, while Redis and Kafka keep their
 * newer data. Runs first, when the databases are small.
 */
@Tag("faults")
@Order(1)
class RestoreTest {

  private static final String RUN_NAME = "restore";

  private final TestCluster cluster = TestCluster.getShared(Topology.STANDALONE);
  private final OperationHistory history = new OperationHistory();
  private final RetryingClient client = new RetryingClient(cluster, history, RUN_NAME);
  private final MixedWorkload workload = new MixedWorkload(client, history, RUN_NAME, 1);

  @Test
  void restoreLosesOnlyTheWritesAfterTheDump() throws IOException, InterruptedException {
    var procedure = cluster.createBackupProcedure();
    var restoreWorkload = new RestoreWorkload(client, history, RUN_NAME);
    workload.start(cluster.getMailServer());
    workload.startUserBurst();
    workload.stopAndJoin();
    awaitNoViolations();

    try {
      // With their consumers stopped, an order.paid and a sale.won exist only in Kafka.
      stopService("distribution");
      restoreWorkload.payOrderAndAwaitNotification();
      cluster.getBroker().awaitConsumedBy(List.of("push", "stats"));
      stopService("order");
      restoreWorkload.winUnitAndAwaitNotification();
      awaitEmptyOutbox("seckill");

      procedure.backUp();

      restoreWorkload.sendWritesAfterDump();
      awaitEmptyOutbox("seckill");
      ManagedComponent.stopAll(cluster.listServiceProcesses());
      procedure.restore();
    } finally {
      cluster.startStoppedServices();
    }

    restoreWorkload.recordActivityAfterRestore(history);
    awaitNoViolations();
    var snapshot = workload.readSnapshot();
    assertThat(snapshot.entries).noneMatch(entry -> entry.userId().contains("lost-buyer"));
    workload.verifyRemainingStockIsWinnable(snapshot);
    assertThat(history.violations).isEmpty();
  }

  private void stopService(String service) {
    ManagedComponent.stopAll(
        cluster.getReplicas(service).stream().map(ServiceReplica::process).toList());
  }

  private void awaitEmptyOutbox(String service) {
    var metricsClient = cluster.getReplicas(service).getFirst().reader().accept("text/plain");
    Polling.waitUntil(() ->
        assertThat(metricsClient.get("/actuator/prometheus").getText())
            .containsPattern("(?m)^doorbuster_outbox_age_seconds.* 0\\.0$"));
  }

  private void awaitNoViolations() {
    Polling.await()
        .pollInterval(Duration.ofSeconds(1))
        .atMost(Duration.ofSeconds(90))
        .untilAsserted(() ->
            assertThat(InvariantChecker.findViolations(history, workload.readSnapshot()))
                .isEmpty());
  }
}
