package dev.doorbuster.system.benchmark;

import dev.doorbuster.system.fixture.RunningSystem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Reads InnoDB's count of committed read-write transactions, each of which costs a disk flush. */
final class CommitCounter implements AutoCloseable {

  private final SingleConnectionDataSource dataSource;
  private final JdbcTemplate jdbc;

  CommitCounter(RunningSystem system) {
    try {
      var password =
          Files.readString(system.getDataDirectory().resolve("secrets/database")).strip();
      var url = "jdbc:mariadb://127.0.0.1:" + (system.getPort() + 6);
      dataSource = new SingleConnectionDataSource(url, "doorbuster", password, true);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    jdbc = new JdbcTemplate(dataSource);
    jdbc.execute("SET GLOBAL innodb_monitor_enable = 'trx_rw_commits'");
  }

  long getCount() {
    return jdbc.queryForObject(
        "SELECT count FROM information_schema.innodb_metrics WHERE name = 'trx_rw_commits'",
        Long.class);
  }

  @Override
  public void close() {
    dataSource.close();
  }
}
