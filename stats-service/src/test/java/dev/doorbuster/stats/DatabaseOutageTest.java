package dev.doorbuster.stats;

import static dev.doorbuster.stats.StatsTestFixture.SERVICE;
import static dev.doorbuster.stats.StatsTestFixture.SHOP;
import static dev.doorbuster.stats.StatsTestFixture.createUniqueName;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The test holds every connection of the pool, so the service cannot reach its database. */
class DatabaseOutageTest {
  @Test
  void knownUserKeepsPresenceAndSegmentStreamGets503() throws SQLException {
    var path = "/v1/presence/" + createUniqueName();
    // Ends any lease from before an earlier test's restore.
    SHOP.get("/v1/presence").expectStatus(200);
    SHOP.put(path).expectStatus(200);
    var pool = SERVICE.getBean(HikariDataSource.class);
    var connections = new ArrayList<Connection>();
    try {
      while (connections.size() < pool.getMaximumPoolSize()) {
        connections.add(pool.getConnection());
      }

      SHOP.post("/v1/segments/members/stream", Map.of("expression", Map.of("online", true)))
          .expectStatus(503);
      SHOP.put(path).expectStatus(200);
      assertThat(SHOP.get(path).expectStatus(200).getField("online").booleanValue()).isTrue();
      SHOP.delete(path).expectStatus(200);
      assertThat(SHOP.get(path).expectStatus(200).getField("online").booleanValue()).isFalse();
    } finally {
      for (var connection : connections) {
        connection.close();
      }
    }
  }
}
