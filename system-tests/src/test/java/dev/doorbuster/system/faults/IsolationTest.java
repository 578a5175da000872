package dev.doorbuster.system.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.doorbuster.system.faults.Fault.Recovery;
import dev.doorbuster.system.faults.cluster.RedisDeployment.Topology;
import dev.doorbuster.system.faults.cluster.TestCluster;
import dev.doorbuster.system.faults.cluster.TmpfsDatabaseDisk;
import dev.doorbuster.system.faults.workload.ReadFlood;
import dev.doorbuster.system.faults.workload.SlowClients;
import dev.doorbuster.system.fixture.ShopClient;
import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestHttpClient;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Exhausts a shared resource under the mixed workload, and then checks the invariants. */
@Tag("faults")
class IsolationTest {
  private static final int PAYMENT_WINDOW_SECONDS = 6;

  /** The payment window, the cluster's grace period of 2 s, and a margin for the shared CPU. */
  private static final Duration MAX_EXPIRY_TIME =
      Duration.ofSeconds(PAYMENT_WINDOW_SECONDS + 2 + 10);

  private final TestCluster cluster = TestCluster.getShared(Topology.STANDALONE);

  @Test
  void paymentsAdminCallsAndExpiryContinueUnderSlowClientsAndAReadFlood()
      throws InterruptedException {
    assertGuaranteesHold("flood", Set.of(), this::floodServices);
  }

  @Test
  void fullDatabaseDiskGives503AndLosesNothing() throws InterruptedException {
    try (var disk = new TmpfsDatabaseDisk(cluster)) {
      assumeTrue(disk.tryMount(), "this user may not mount a tmpfs");
      assertGuaranteesHold("disk", Set.of(Fault.Trait.MAY_DUPLICATE_MAIL), () -> fillDisk(disk));
    }
  }

  private void assertGuaranteesHold(String name, Set<Fault.Trait> traits, Fault.Injector injector)
      throws InterruptedException {
    var fault = new Fault(name, Fault.DATABASE, traits, injector);
    assertThat(new FaultInjectionRun(cluster, name, 1).execute(List.of(List.of(fault))))
        .as("the logs are in %s", cluster.getLogDirectory())
        .isEmpty();
  }

  /** None of the requests that must succeed is retried. */
  private Recovery floodServices() {
    var seckill = cluster.getReplicas("seckill").getFirst();
    var order = cluster.getReplicas("order").getFirst();
    // Makes the readers saturate their connections before they saturate the shared CPU.
    cluster.getDatabaseProxy().setRequestDelay(Duration.ofMillis(10));
    try (var _ = new SlowClients(List.of(seckill, order), 5000);
        var flood = new ReadFlood(cluster.getReplicas("order"), 400)) {
      for (int i = 0; i < 5; i++) {
        var payment = Map.of("reference", "payment-" + i, "amount", 1);
        order.shop().post(placeOrder(order.shop(), 600) + "/payments", payment).expectStatus(200);
        seckill.admin().post("/v1/sales/flood-canaries/pause").expectStatus(200);
        seckill.admin().post("/v1/sales/flood-canaries/resume").expectStatus(200);
        order.admin().get("/v1/orders?limit=1").expectStatus(200);
      }
      var unpaidOrder = placeOrder(order.shop(), PAYMENT_WINDOW_SECONDS);
      Polling.await()
          .alias("expiry during the flood")
          .pollInterval(Duration.ofMillis(500))
          .atMost(MAX_EXPIRY_TIME)
          .until(() ->
              order.shop().get(unpaidOrder).expectStatus(200).getString("state").equals("expired"));
      assertThat(flood.getOutcomes()).contains("200").isSubsetOf("200", "503");
    } finally {
      cluster.getDatabaseProxy().setRequestDelay(Duration.ZERO);
    }
    return Recovery.NONE;
  }

  /** Returns the new order's path. */
  private static String placeOrder(TestHttpClient shop, int paymentWindowSeconds) {
    var body =
        Map.of(
            "userId",
            ShopClient.generateId("bystander"),
            "currency",
            "EUR",
            "items",
            List.of(Map.of("sku", "tea", "quantity", 1, "unitPrice", 1)),
            "paymentWindowSeconds",
            paymentWindowSeconds);
    return "/v1/orders/"
        + shop.idempotent().post("/v1/orders", body).expectStatus(201).getString("id");
  }

  private Recovery fillDisk(TmpfsDatabaseDisk disk) {
    var push = cluster.getReplicas("push").getFirst().shop().contentType("text/csv");
    disk.fillFreeSpace();
    // Writes succeed until they have used the free pages of the table's file.
    var rejection =
        Polling.waitUntil(
            () -> push.post("/v1/contacts/import", buildContactsCsv()),
            response -> response.getStatus() != 200);
    assertThat(rejection.expectStatus(503).getHeader("Retry-After")).isNotNull();
    var audit =
        cluster.getReplicas("seckill").getFirst().admin().get("/v1/sales/disk-canaries/audit");
    assertThat(audit.getStatus()).as("%s", audit).isIn(200, 503);
    return Recovery.ofEndFault(disk::restoreFreeSpace);
  }

  private static String buildContactsCsv() {
    var prefix = ShopClient.generateId("filler");
    return IntStream.range(0, 2000)
        .mapToObj(index -> prefix + "-" + index + "," + "x".repeat(100))
        .collect(Collectors.joining("\n", "userId,name\n", ""));
  }
}
