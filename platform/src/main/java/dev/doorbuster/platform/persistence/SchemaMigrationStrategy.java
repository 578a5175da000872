package dev.doorbuster.platform.persistence;

import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.stereotype.Component;

/** Migrates the platform's tables and then the service's. Each has its own history and numbers. */
@Component
class SchemaMigrationStrategy implements FlywayMigrationStrategy {

  @Override
  public void migrate(Flyway service) {
    var configuration = service.getConfiguration();
    var dataSource = new NoTimeoutDataSource(configuration.getDataSource());
    Flyway.configure()
        .configuration(configuration)
        .dataSource(dataSource)
        .table("platform_schema_history")
        .locations("classpath:db/platform")
        .load()
        .migrate();
    // The platform's tables make the schema non-empty, so Flyway requires a baseline.
    Flyway.configure()
        .configuration(configuration)
        .dataSource(dataSource)
        .baselineOnMigrate(true)
        .baselineVersion("0")
        .load()
        .migrate();
  }

  /** Disables the socket timeout, which a migration or the wait for its lock can exceed. */
  private static final class NoTimeoutDataSource extends DelegatingDataSource {

    NoTimeoutDataSource(DataSource pool) {
      super(pool);
    }

    @Override
    public Connection getConnection() throws SQLException {
      var connection = super.getConnection();
      connection.setNetworkTimeout(Runnable::run, 0);
      return connection;
    }
  }
}
