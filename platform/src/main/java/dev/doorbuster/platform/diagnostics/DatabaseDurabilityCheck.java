package dev.doorbuster.platform.diagnostics;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.springframework.stereotype.Component;

/** Checks that a commit acknowledged by MySQL or MariaDB survives a crash of its host. */
@Component
class DatabaseDurabilityCheck implements DurabilityCheck {
  private static final String VARIABLES =
      """
      SHOW GLOBAL VARIABLES WHERE Variable_name IN
        ('innodb_flush_log_at_trx_commit', 'log_bin', 'sync_binlog', 'version')\
      """;

  private final DataSource dataSource;

  DatabaseDurabilityCheck(DataSource dataSource) {
    this.dataSource = dataSource;
  }

  @Override
  public List<String> findRisks() throws SQLException {
    try (var connection = dataSource.getConnection();
        var statement = connection.createStatement()) {
      var driver = connection.getMetaData().getDriverName();
      if (driver.startsWith("H2")) {
        return List.of();
      }
      var variables = new HashMap<String, String>();
      try (var rows = statement.executeQuery(VARIABLES)) {
        while (rows.next()) {
          variables.put(rows.getString(1), rows.getString(2));
        }
      }
      return evaluate(variables, driver);
    }
  }

  static List<String> evaluate(Map<String, String> variables, String driver) {
    var risks = new ArrayList<String>();
    if (List.of("0", "2").contains(variables.getOrDefault("innodb_flush_log_at_trx_commit", ""))) {
      risks.add(
          "The database can lose acknowledged orders and payments in a crash:"
              + " set innodb_flush_log_at_trx_commit=1.");
    }
    if ("ON".equals(variables.get("log_bin")) && !"1".equals(variables.get("sync_binlog"))) {
      risks.add(
          "The database's binary log can lose acknowledged commits in a crash: set sync_binlog=1.");
    }
    if (variables.getOrDefault("version", "").contains("MariaDB") && driver.startsWith("MySQL")) {
      risks.add(
          "MySQL's driver drops fractions of a second on MariaDB, and its locks fail there:"
              + " start SPRING_DATASOURCE_URL with jdbc:mariadb:.");
    }
    return risks;
  }
}
