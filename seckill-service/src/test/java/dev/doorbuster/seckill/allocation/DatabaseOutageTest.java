package dev.doorbuster.seckill.allocation;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.seckill.TestSale;
import dev.doorbuster.testkit.TestStores;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("database-server")
class DatabaseOutageTest {

  @Test
  void saleStaysReadableAndEntriesQueueDuringDatabaseOutage() {
    var server = TestStores.get().getDatabaseServer().orElseThrow();
    var sale = TestSale.create(1);

    server.stop();
    try {
      assertThat(sale.getSale().getLong("available")).isOne();
      sale.submitEntry(0, "ann").expectStatus(202);
      sale.submitEntry("bob").expectStatus(409, "sold_out");
      sale.getEntry("ann").expectStatus(503);
    } finally {
      server.start();
    }

    sale.awaitBalancedAudit(0, 1, 0);
    waitUntil(() -> assertThat(sale.getOrderIds()).hasSize(1));
  }
}
