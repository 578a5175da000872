package dev.doorbuster.seckill.allocation;

import static dev.doorbuster.seckill.SeckillTestFixture.SERVICE;
import static dev.doorbuster.seckill.SeckillTestFixture.runWithWorkersStopped;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.seckill.TestSale;
import dev.doorbuster.testkit.TestStores;
import io.lettuce.core.api.sync.RedisCommands;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;

class RedisLossTest {

  @Test
  void flushAllKeepsWinnersAndSellsExactlyRemainingStock() {
    var sale = TestSale.create(2);
    sale.assertNewEntry("ann", "won");

    TestStores.runRedisCommands(RedisCommands::flushall);

    sale.submitEntry("ann").expectStatus(200);
    waitUntil(() -> sale.submitEntry("bob").expectStatus(201));
    sale.submitEntry("cy").expectStatus(409, "sold_out");
    sale.awaitBalancedAudit(0, 2, 0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"gate", "entrants", "queue", "gate entrants", "gate queue", "entrants queue"})
  void keyLossDropsOnlyQueuedEntriesAndAllowsResubmission(String lostKeys) {
    var sale = TestSale.create(3);
    sale.assertNewEntry("stored", "won");
    sale.awaitBalancedAudit(2, 1, 0);
    var keys =
        sale.getRedisKeys().getActiveKeys().stream()
            .filter(key -> lostKeys.contains(key.split(":", -1)[2]))
            .toList();

    runWithWorkersStopped(() -> {
      sale.submitEntry(0, "queued").expectStatus(202);
      long deleted = TestStores.runRedisCommands(redis -> redis.del(keys.toArray(String[]::new)));
      assertThat(deleted).isEqualTo(lostKeys.split(" ", -1).length);
    });

    int keptCount = lostKeys.contains("queue") ? 0 : 1;
    sale.awaitBalancedAudit(2 - keptCount, 1 + keptCount, 0);
    sale.submitEntry("stored").expectStatus(200);
    sale.submitEntry("queued").expectStatus(keptCount == 1 ? 200 : 201);
    sale.assertNewEntry("new", "won");
    sale.submitEntry("late").expectStatus(409, "sold_out");
    sale.awaitBalancedAudit(0, 3, 0);
  }

  @Test
  void redisRollbackRepeatsPositionsWithoutDuplicatesOrOverselling() {
    var sale = TestSale.create(4);
    sale.assertNewEntry("a", "won");
    sale.awaitBalancedAudit(3, 1, 0);
    var snapshot = new HashMap<String, byte[]>();
    runWithWorkersStopped(() -> {
      sale.submitEntry(0, "b").expectStatus(202);
      sale.getRedisKeys()
          .getActiveKeys()
          .forEach(key -> snapshot.put(key, TestStores.runRedisCommands(r -> r.dump(key))));
    });
    sale.assertNewEntry("c", "won");
    sale.assertNewEntry("d", "won");
    sale.awaitBalancedAudit(0, 4, 0);
    sale.addStock(1).expectStatus(200);
    var firstEntry = sale.getEntry("d").getText();

    runWithWorkersStopped(() -> {
      restoreRedisSnapshot(snapshot);
      assertThat(sale.submitEntry(0, "new").expectStatus(202).getLong("position")).isEqualTo(3);
      sale.submitEntry(0, "d").expectStatus(202);
    });

    sale.awaitBalancedAudit(0, 5, 0);
    assertThat(sale.submitEntry("d").expectStatus(200).getText()).isEqualTo(firstEntry);
    sale.submitEntry("c").expectStatus(200);
    sale.submitEntry("late").expectStatus(409, "sold_out");
    assertThat(
            SERVICE.shop().getAllItems(sale.path + "/entries").stream()
                .map(e -> e.get("userId").asString()))
        .containsExactly("a", "b", "c", "d", "new");
    waitUntil(() -> assertThat(sale.getOrderIds()).hasSize(5));
  }

  @Test
  void entryAdmittedOnStaleRedisStockIsLost() {
    var sale = TestSale.create(1);
    var stateKey = sale.getRedisKeys().state();
    var snapshot =
        Map.of(stateKey, TestStores.<byte[]>runRedisCommands(redis -> redis.dump(stateKey)));
    sale.addStock(-1).expectStatus(200);

    runWithWorkersStopped(() -> {
      restoreRedisSnapshot(snapshot);
      sale.submitEntry(0, "ann").expectStatus(202);
    });

    sale.awaitState("ann", "lost");
    sale.awaitBalancedAudit(0, 0, 0);
  }

  @Test
  void restoredDatabaseBackupOverridesNewerRedisState() {
    var sale = TestSale.create(1);
    sale.addStock(1).expectStatus(200);

    SERVICE
        .getBean(JdbcTemplate.class)
        .update(
            "UPDATE sale SET version = 0, tallies = ? WHERE id = ?",
            "[{\"stock\":1,\"available\":1,\"waitlisted\":0}]",
            Uuids.toBytes(sale.loadSnapshot().id()));

    waitUntil(() -> assertThat(sale.getSale().getLong("available")).isOne());
    sale.awaitBalancedAudit(1, 0, 0);
  }

  @Test
  void redisOutageReturns503AndKeepsReleasedStock() {
    var sale = TestSale.create(1);
    sale.assertNewEntry("ann", "won");
    var redis = TestStores.get().getRedisServer();

    redis.stop();
    try {
      assertThat(sale.submitEntry("bob").expectStatus(503).getHeader("Retry-After")).isNotNull();
      sale.postAction("resume").expectStatus(503);
      sale.publishOrderEvent("ann", OrderState.EXPIRED);
      sale.awaitState("ann", "released");
      waitUntil(() -> assertThat(sale.getSale().getLong("available")).isOne());
    } finally {
      redis.start();
    }

    sale.awaitBalancedAudit(1, 0, 0);
    sale.assertNewEntry("bob", "won");
  }

  @Test
  void staleRedisSnapshotDoesNotReopenArchivedSale() {
    var sale = TestSale.create(2);
    sale.assertNewEntry("ann", "won");
    sale.awaitBalancedAudit(1, 1, 0);
    var snapshot = new HashMap<String, byte[]>();
    sale.getRedisKeys()
        .getActiveKeys()
        .forEach(key -> snapshot.put(key, TestStores.runRedisCommands(r -> r.dump(key))));
    snapshot.values().removeIf(Objects::isNull);
    sale.postAction("close").expectStatus(200);
    waitUntil(() -> assertThat(sale.loadSnapshot().archived()).isTrue());

    restoreRedisSnapshot(snapshot);

    sale.submitEntry("bob").expectStatus(409, "closed");
    sale.submitEntry("ann").expectStatus(200);
    sale.awaitBalancedAudit(1, 1, 0);
    assertThat(sale.countRedisKeys()).isZero();
  }

  @Test
  void auditReportsInconsistentEntryQuantities() {
    var sale = TestSale.create(2);
    sale.assertNewEntry("ann", "won");

    SERVICE
        .getBean(JdbcTemplate.class)
        .update(
            "UPDATE entry SET quantity = 2 WHERE sale_id = ?",
            Uuids.toBytes(sale.loadSnapshot().id()));

    assertThat(List.of("balanced", "items.0.balanced"))
        .noneMatch(field -> sale.getAudit().getField(field).asBoolean());
  }

  private static void restoreRedisSnapshot(Map<String, byte[]> snapshot) {
    snapshot.forEach((key, value) ->
        TestStores.runRedisCommands(redis -> {
          redis.del(key);
          return redis.restore(key, 0, value);
        }));
  }
}
