package dev.doorbuster.platform.bulkhead;

import com.zaxxer.hikari.HikariDataSource;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.springframework.beans.factory.InitializingBean;

/**
 * The connection pool, with a limit for each {@link Workload}. A pool for each would need several
 * times the connections, most of them idle.
 */
final class BulkheadDataSource extends HikariDataSource implements InitializingBean {

  private static final int NON_CRITICAL_PERCENTAGE = 50;

  /** With the pool's own timeout, this still turns an outage into a 503 within 5 s. */
  private static final long PERMIT_TIMEOUT_NANOS = Duration.ofSeconds(2).toNanos();

  private static final long STARTED_RESPONSE_TIMEOUT_NANOS = Duration.ofMinutes(1).toNanos();
  private static final long RETRY_DELAY_NANOS = Duration.ofMillis(10).toNanos();

  private final Map<Workload, List<Bulkhead>> bulkheadsByWorkload = new EnumMap<>(Workload.class);

  @SuppressWarnings("ThreadLocalUsage") // Services that share a JVM each have their own pool.
  private final ThreadLocal<AtomicInteger> openConnectionCount =
      ThreadLocal.withInitial(AtomicInteger::new);

  @Override
  public void afterPropertiesSet() {
    int poolSize = getMaximumPoolSize();
    var nonCritical = new Bulkhead(poolSize, NON_CRITICAL_PERCENTAGE);
    for (var workload : Workload.values()) {
      var own = new Bulkhead(poolSize, workload.getConnectionPercentage());
      bulkheadsByWorkload.put(
          workload, workload.isCritical() ? List.of(own) : List.of(own, nonCritical));
    }
  }

  /** A started response, such as an export, waits longer, because a failure would truncate it. */
  @Override
  public Connection getConnection() throws SQLException {
    var context = WorkloadContext.getCurrent();
    long deadlineNanos = System.nanoTime() + STARTED_RESPONSE_TIMEOUT_NANOS;
    while (true) {
      try {
        return acquireConnection(context.workload());
      } catch (SQLTransientConnectionException timeout) {
        if (!context.responseStarted().getAsBoolean()
            || Thread.currentThread().isInterrupted()
            || System.nanoTime() - deadlineNanos > 0) {
          throw timeout;
        }
        // A full queue rejects without waiting.
        LockSupport.parkNanos(RETRY_DELAY_NANOS);
      }
    }
  }

  private Connection acquireConnection(Workload workload) throws SQLException {
    var openCount = openConnectionCount.get();
    // A thread that holds a connection would deadlock if it waited for its own permit.
    List<Bulkhead> required =
        openCount.getAndIncrement() > 0
            ? List.of()
            : Objects.requireNonNull(bulkheadsByWorkload.get(workload));
    var acquired = new ArrayList<Bulkhead>(required.size());
    Runnable release =
        () -> {
          acquired.forEach(Bulkhead::release);
          openCount.decrementAndGet();
        };
    try {
      long deadlineNanos = System.nanoTime() + PERMIT_TIMEOUT_NANOS;
      for (var bulkhead : required) {
        if (!bulkhead.tryAcquire(deadlineNanos)) {
          throw new SQLTransientConnectionException(
              "all database connections of the " + workload + " workload are in use");
        }
        acquired.add(bulkhead);
      }
      return addCloseListener(super.getConnection(), release);
    } catch (SQLException | RuntimeException failure) {
      release.run();
      throw failure;
    }
  }

  @SuppressWarnings("ReferenceEquality") // A proxy is equal only to itself.
  private static Connection addCloseListener(Connection target, Runnable listener) {
    var closed = new AtomicBoolean();
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          try {
            return method.getName().equals("equals")
                ? (Object) (proxy == arguments[0])
                : method.invoke(target, arguments);
          } catch (InvocationTargetException e) {
            throw e.getTargetException();
          } finally {
            if (method.getName().equals("close") && closed.compareAndSet(false, true)) {
              listener.run();
            }
          }
        };
    return (Connection)
        Proxy.newProxyInstance(
            BulkheadDataSource.class.getClassLoader(), new Class<?>[] {Connection.class}, handler);
  }
}
