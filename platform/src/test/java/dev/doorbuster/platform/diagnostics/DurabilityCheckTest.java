package dev.doorbuster.platform.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.doorbuster.sample.SampleApplication;
import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestService;
import dev.doorbuster.testkit.TestStores;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.jdbc.core.JdbcTemplate;

class DurabilityCheckTest {
  private final TestService service = SampleApplication.service();

  @Test
  void localConfigurationHasNoRisks() throws Exception {
    assumeTrue(!TestStores.getKind().equals("containers"));
    var checks = service.context().getBeansOfType(DurabilityCheck.class).values();
    assertThat(checks).hasSize(3);
    for (var check : checks) {
      assertThat(check.findRisks()).isEmpty();
    }
  }

  @Test
  @ExtendWith(OutputCaptureExtension.class)
  void redisEvictionPolicyIsLoggedAtStartup(CapturedOutput log) {
    TestStores.runRedisCommands(redis -> redis.configSet("maxmemory-policy", "allkeys-lru"));
    TestStores.runRedisCommands(redis -> redis.configSet("maxmemory", "1gb"));
    try (var _ = service.startReplica()) {
      Polling.waitUntil(() -> assertThat(log).contains("set maxmemory-policy noeviction"));
    } finally {
      TestStores.runRedisCommands(redis -> redis.configSet("maxmemory", "0"));
    }
  }

  @Test
  @Tag("database-server")
  void delayedDatabaseFlushIsReported() throws Exception {
    var jdbc = service.getBean(JdbcTemplate.class);
    jdbc.execute("SET GLOBAL innodb_flush_log_at_trx_commit = 2");
    try {
      assertThat(service.getBean(DatabaseDurabilityCheck.class).findRisks())
          .singleElement()
          .asString()
          .contains("innodb_flush_log_at_trx_commit=1");
    } finally {
      jdbc.execute("SET GLOBAL innodb_flush_log_at_trx_commit = 1");
    }
  }

  @Test
  void unsyncedBinaryLogAndMismatchedDriverAreReported() {
    assertThat(
            DatabaseDurabilityCheck.evaluate(Map.of("log_bin", "OFF", "sync_binlog", "0"), "MySQL"))
        .isEmpty();
    var risky = Map.of("log_bin", "ON", "sync_binlog", "0", "version", "10.11.6-MariaDB");
    assertThat(DatabaseDurabilityCheck.evaluate(risky, "MariaDB Connector/J")).hasSize(1);
    assertThat(DatabaseDurabilityCheck.evaluate(risky, "MySQL Connector/J")).hasSize(2);
  }

  @Test
  void topicRequiresReplicationOrFlushAndNoCompaction() {
    assertThat(KafkaDurabilityCheck.evaluate("t", 3, Map.of("min.insync.replicas", "2"))).isEmpty();
    assertThat(KafkaDurabilityCheck.evaluate("t", 1, Map.of("flush.messages", "1"))).isEmpty();
    assertThat(KafkaDurabilityCheck.evaluate("t", 1, Map.of("min.insync.replicas", "2")))
        .hasSize(1);
    var risky =
        Map.of(
            "min.insync.replicas", "1",
            "unclean.leader.election.enable", "true",
            "cleanup.policy", "compact,delete");
    assertThat(KafkaDurabilityCheck.evaluate("t", 3, risky)).hasSize(3);
  }
}
