package dev.doorbuster.testkit;

import java.util.concurrent.CompletableFuture;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Interleaves an erasure with a writer of personal data, deterministically. */
public final class ErasureRace {

  private static final String H2_WAITERS =
      "SELECT 1 FROM information_schema.sessions WHERE blocker_id IS NOT NULL";
  private static final String MYSQL_WAITERS =
      "SELECT 1 FROM information_schema.processlist WHERE info LIKE 'SELECT slot FROM erasure_gate%'";

  private ErasureRace() {}

  /**
   * Runs {@code first} in a transaction of {@code service}, and commits it only when {@code second}
   * waits for a lock or has returned. A side that omits the erasure lock therefore misses the
   * other's rows. Returns when {@code second} has returned.
   */
  public static void run(TestService service, Runnable first, Runnable second) {
    var jdbc = service.getBean(JdbcTemplate.class);
    var waitersSql = TestStores.getKind().equals("embedded") ? H2_WAITERS : MYSQL_WAITERS;
    var transaction = new TransactionTemplate(service.getBean(PlatformTransactionManager.class));
    CompletableFuture<Void> secondResult =
        transaction.execute(_ -> {
          first.run();
          var result = CompletableFuture.runAsync(second, Thread::startVirtualThread);
          Polling.await().until(() -> result.isDone() || !jdbc.queryForList(waitersSql).isEmpty());
          return result;
        });
    secondResult.join();
  }
}
