package dev.doorbuster.stats;

import dev.doorbuster.stats.epoch.CacheEpochService;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;

/** A copy of the service's tables. Restoring it leaves Redis and the replicas as they are. */
public final class DatabaseBackup {
  private static final List<String> TABLES =
      List.of(
          "activity_cell",
          "activity_part",
          "erased_user",
          "hidden_user",
          "sign_in",
          "user_index",
          "user_index_size",
          "write_sequence");

  private final JdbcTemplate jdbc = StatsTestFixture.SERVICE.getBean(JdbcTemplate.class);

  /** Replaces the previous backup. */
  public DatabaseBackup() {
    for (var table : TABLES) {
      jdbc.execute("DROP TABLE IF EXISTS backup_" + table);
      jdbc.execute("CREATE TABLE backup_" + table + " AS SELECT * FROM " + table);
    }
  }

  public void restoreTables() {
    for (var table : TABLES) {
      jdbc.update("DELETE FROM " + table);
      jdbc.update("INSERT INTO " + table + " SELECT * FROM backup_" + table);
    }
    // Presence and cached calendars reflect a restore only when their epoch's lease has expired.
    CacheEpochService.createLeaseExpiryFuture().join();
  }
}
