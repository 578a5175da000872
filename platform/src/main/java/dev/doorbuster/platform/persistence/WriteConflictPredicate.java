package dev.doorbuster.platform.persistence;

import dev.doorbuster.platform.error.TransientFailureClassifier;
import java.lang.reflect.Method;
import java.sql.SQLException;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.dao.support.DataAccessUtils;
import org.springframework.dao.support.PersistenceExceptionTranslator;
import org.springframework.orm.jpa.vendor.HibernateJpaDialect;
import org.springframework.resilience.retry.MethodRetryPredicate;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Selects the failures that {@link RetryableTransactional} retries. */
final class WriteConflictPredicate implements MethodRetryPredicate {

  private static final int MYSQL_DUPLICATE_KEY = 1062;
  private static final int MYSQL_LOCK_TIMEOUT = 1205;
  private static final String H2_LOCK_TIMEOUT = "HYT00";
  private static final String H2_DUPLICATE_KEY = "23505";

  private final PersistenceExceptionTranslator translator = new HibernateJpaDialect();

  @Override
  public boolean shouldRetry(Method method, Throwable failure) {
    // An enclosing transaction is already marked for rollback, so only its owner can retry.
    return !TransactionSynchronizationManager.isActualTransactionActive()
        && !isLockTimeout(failure)
        && failure instanceof RuntimeException unchecked
        && (DataAccessUtils.translateIfNecessary(unchecked, translator)
                instanceof ConcurrencyFailureException
            || hasSqlError(failure, MYSQL_DUPLICATE_KEY, H2_DUPLICATE_KEY));
  }

  /** Each retry would wait as long again, so the client or consumer retries instead. */
  private static boolean isLockTimeout(Throwable failure) {
    return hasSqlError(failure, MYSQL_LOCK_TIMEOUT, H2_LOCK_TIMEOUT);
  }

  private static boolean hasSqlError(Throwable failure, int mysqlCode, String h2State) {
    return TransientFailureClassifier.getCauseChain(failure)
        .anyMatch(cause ->
            cause instanceof SQLException sql
                && (sql.getErrorCode() == mysqlCode || h2State.equals(sql.getSQLState())));
  }
}
