package dev.doorbuster.system.faults;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.system.faults.cluster.RedisNode;
import dev.doorbuster.system.faults.cluster.TestCluster;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Suspends one shard of a Redis Cluster, and enters sales on that shard and on another. */
record RedisShardOutageRun(TestCluster cluster) {

  void assertOtherShardsServe() {
    var seckill = cluster.getReplicas("seckill").getFirst();
    var master = cluster.getRedis().awaitMasterWithMostKeys();
    var salePathsByAffected = new HashMap<Boolean, String>();
    while (salePathsByAffected.size() < 2) {
      var path = "/v1/sales/shard-outage-" + UUID.randomUUID();
      var terms =
          Map.of(
              "title", "Mugs",
              "currency", "EUR",
              "startsAt", "2020-01-01T00:00:00Z",
              "items", List.of(Map.of("sku", "mug", "stock", 0, "unitPrice", 100)),
              "waitlist", 100);
      var previousKeys = listSaleKeys(master);
      seckill.admin().put(path, terms).expectStatus(201);
      salePathsByAffected.put(!previousKeys.containsAll(listSaleKeys(master)), path);
    }
    var affectedEntries = salePathsByAffected.get(true) + "/entries?wait=30";
    var healthyEntries = salePathsByAffected.get(false) + "/entries?wait=30";
    var shardNodes = new ArrayList<>(cluster.getRedis().listReplicasOf(master));
    shardNodes.add(master);

    shardNodes.forEach(node -> node.process().suspend());
    try {
      for (int round = 0; round < 3; round++) {
        var rejected = seckill.shop().postAsync(affectedEntries, Map.of("userId", "rejected"));
        for (int i = 0; i < 10; i++) {
          seckill.shop().post(healthyEntries, Map.of("userId", round + "-" + i)).expectStatus(201);
        }
        rejected.join().expectStatus(503);
      }
    } finally {
      shardNodes.forEach(node -> node.process().resume());
    }

    waitUntil(() ->
        assertThat(seckill.shop().post(affectedEntries, Map.of("userId", "late")).getStatus())
            .isIn(200, 201));
  }

  private static List<String> listSaleKeys(RedisNode node) {
    return node.execute(redis -> redis.keys("seckill:*:gate"));
  }
}
