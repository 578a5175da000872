package dev.doorbuster.order.expiration;

import com.zaxxer.hikari.HikariDataSource;
import java.time.Clock;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.boot.availability.ApplicationAvailability;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.jdbc.autoconfigure.DataSourceProperties;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/**
 * Sends heartbeats to the {@link AvailabilityTracker} while the replica is ready and its database
 * responds. It has its own thread and connection, so an exhausted pool is not mistaken for an
 * outage.
 */
@Component
class AvailabilityProbe implements DisposableBean {

  private final HikariDataSource dataSource;
  private final AvailabilityTracker tracker;
  private final ApplicationAvailability availability;
  private final Clock clock;

  AvailabilityProbe(
      DataSourceProperties properties,
      Environment environment,
      AvailabilityTracker tracker,
      ApplicationAvailability availability,
      Clock clock) {
    this.tracker = tracker;
    this.availability = availability;
    this.clock = clock;
    dataSource = properties.initializeDataSourceBuilder().type(HikariDataSource.class).build();
    Binder.get(environment).bind("spring.datasource.hikari", Bindable.ofInstance(dataSource));
    dataSource.setPoolName("availability-probe");
    dataSource.setMaximumPoolSize(1);
    dataSource.setMinimumIdle(1);
  }

  /** Always returns false, so that its {@link PollingWorker} waits for the next interval. */
  boolean probeDatabase() {
    if (availability.getReadinessState() != ReadinessState.ACCEPTING_TRAFFIC) {
      tracker.recordOutage();
      return false;
    }
    try {
      new JdbcTemplate(dataSource).execute("SELECT 1");
    } catch (RuntimeException e) {
      tracker.recordOutage();
      throw e;
    }
    tracker.recordHeartbeat(clock.instant());
    return false;
  }

  @Override
  public void destroy() {
    dataSource.close();
  }
}
