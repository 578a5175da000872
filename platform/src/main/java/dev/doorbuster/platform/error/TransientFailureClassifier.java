package dev.doorbuster.platform.error;

import io.lettuce.core.RedisCommandExecutionException;
import io.lettuce.core.RedisException;
import java.io.IOException;
import java.sql.SQLException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.RecoverableDataAccessException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.util.ClassUtils;

/** Distinguishes transient failures, which are retried, from permanent ones. */
public final class TransientFailureClassifier {

  private static final List<Class<?>> TRANSIENT_TYPES =
      List.of(
          TransientDataAccessException.class,
          RecoverableDataAccessException.class,
          DataAccessResourceFailureException.class,
          CannotCreateTransactionException.class,
          // Spring translates these only inside a repository or at commit.
          jakarta.persistence.OptimisticLockException.class,
          jakarta.persistence.PessimisticLockException.class,
          jakarta.persistence.LockTimeoutException.class,
          jakarta.persistence.QueryTimeoutException.class,
          org.hibernate.exception.JDBCConnectionException.class,
          // A rollback that fails on a broken connection hides the failure that caused it.
          org.hibernate.TransactionException.class,
          SQLTransientException.class,
          SQLRecoverableException.class,
          SQLNonTransientConnectionException.class,
          TimeoutException.class,
          InterruptedException.class);

  private static final Set<Integer> TRANSIENT_SQL_CODES =
      Set.of(
          // MySQL and MariaDB: a full disk or table, and a file or log that cannot be written.
          1021,
          1114,
          3675,
          1,
          3,
          14,
          1004,
          1026,
          1030,
          1180,
          1598,
          // Too many connections, a shutdown, a read-only replica and a kill.
          1040,
          1053,
          1290,
          1836,
          1317,
          1927,
          // A lock wait timeout, which JdbcTemplate leaves uncategorized.
          1205,
          // H2: an I/O error, and a database that closed itself after one.
          90028,
          90031,
          90098);

  private static final boolean LETTUCE_PRESENT =
      ClassUtils.isPresent("io.lettuce.core.RedisException", null);

  private TransientFailureClassifier() {}

  public static boolean isTransient(Throwable failure) {
    return getCauseChain(failure).anyMatch(TransientFailureClassifier::isTransientCause);
  }

  /** The failure, its cause, and so on. */
  public static Stream<Throwable> getCauseChain(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(32);
  }

  private static boolean isTransientCause(Throwable cause) {
    if (cause instanceof ApiException problem) {
      return problem.status() == 503;
    }
    if (cause instanceof SQLException sql
        && (TRANSIENT_SQL_CODES.contains(sql.getErrorCode())
            || String.valueOf(sql.getSQLState()).startsWith("08"))) {
      return true;
    }
    // The JDK has no type for ENOSPC. H2's files and spooled uploads both report it this way.
    if (cause instanceof IOException
        && String.valueOf(cause.getMessage()).contains("No space left")) {
      return true;
    }
    return TRANSIENT_TYPES.stream().anyMatch(type -> type.isInstance(cause))
        || (LETTUCE_PRESENT && RedisClassifier.isTransientCause(cause));
  }

  /** A separate class, because only some services have Lettuce on their class path. */
  private static final class RedisClassifier {

    private static final Pattern TRANSIENT_ERROR =
        Pattern.compile(
            "\\b(LOADING|BUSY|READONLY|CLUSTERDOWN|TRYAGAIN|MASTERDOWN|OOM|MISCONF|NOREPLICAS)\\b");

    static boolean isTransientCause(Throwable cause) {
      return cause instanceof RedisCommandExecutionException
          ? TRANSIENT_ERROR.matcher(String.valueOf(cause.getMessage())).find()
          : cause instanceof RedisException;
    }
  }
}
