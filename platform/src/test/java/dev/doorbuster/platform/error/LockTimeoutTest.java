package dev.doorbuster.platform.error;

import static dev.doorbuster.sample.SampleApplication.service;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import javax.sql.DataSource;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

class LockTimeoutTest {

  private static final String LOCK_ROW = "SELECT slot FROM erasure_gate WHERE slot = 0 FOR UPDATE";

  /** The server's timeout fires before the socket timeout only if the client was paused. */
  @Test
  @Tag("database-server")
  void serverLockTimeoutIsTransient() throws SQLException {
    var dataSource = service().getBean(DataSource.class);
    try (var holder = dataSource.getConnection();
        var waiter = dataSource.getConnection()) {
      holder.setAutoCommit(false);
      new JdbcTemplate(new SingleConnectionDataSource(holder, true)).queryForList(LOCK_ROW);
      waiter.setNetworkTimeout(Runnable::run, 0);
      var jdbc = new JdbcTemplate(new SingleConnectionDataSource(waiter, true));

      assertThatThrownBy(() -> jdbc.queryForList(LOCK_ROW))
          .hasStackTraceContaining("Lock wait timeout")
          .matches(TransientFailureClassifier::isTransient);
    }
  }
}
