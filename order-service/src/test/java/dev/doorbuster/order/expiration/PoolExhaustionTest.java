package dev.doorbuster.order.expiration;

import static dev.doorbuster.order.OrderTestFixture.PAYMENT_GRACE;
import static dev.doorbuster.order.OrderTestFixture.SERVICE;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

class PoolExhaustionTest {

  @Test
  void poolTimeoutDoesNotRestartGracePeriod() throws SQLException {
    var pool = SERVICE.getBean(DataSource.class).unwrap(HikariDataSource.class);
    var tracker = SERVICE.getBean(AvailabilityTracker.class);
    var job = SERVICE.getBean(OrderExpirationJob.class);
    waitUntil(() -> assertThat(tracker.isAvailableFor(PAYMENT_GRACE, Instant.now())).isTrue());
    var start = Instant.now();
    var connections = new ArrayList<Connection>();
    try {
      while (connections.size() < pool.getMaximumPoolSize()) {
        connections.add(pool.getConnection());
      }

      // Two pool timeouts last longer than the heartbeat timeout.
      for (int i = 0; i < 2; i++) {
        assertThatThrownBy(job::expireDueOrders)
            .hasRootCauseInstanceOf(SQLTransientConnectionException.class);
      }

      var now = Instant.now();
      assertThat(tracker.isAvailableFor(Duration.between(start, now), now)).isTrue();
    } finally {
      for (var connection : connections) {
        connection.close();
      }
    }
  }
}
