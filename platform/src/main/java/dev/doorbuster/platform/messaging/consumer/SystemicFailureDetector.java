package dev.doorbuster.platform.messaging.consumer;

import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.error.TransientFailureClassifier;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;

/**
 * Distinguishes a bad event, which is parked, from a failure of one handler that no event caused.
 * It throws for the latter, so that the consumer retries its batch.
 */
final class SystemicFailureDetector {

  static final int MIN_CONSECUTIVE_FAILURES = 10;

  /** Identical failures can also be a run of bad events, which must not block a topic forever. */
  static final Duration MAX_BLOCKING_TIME = Duration.ofMinutes(15);

  /** Without a retry for this long, the partition has moved to another replica. */
  private static final Duration RETRY_TIMEOUT = Duration.ofMinutes(1);

  /** A missing table or column, or a column count mismatch. H2 has several states for each. */
  private static final Set<String> SCHEMA_SQL_STATES =
      Set.of("42S02", "42S03", "42S04", "42S22", "21S01", "21S02");

  /**
   * MySQL's codes for missing grants and a required column that is not set, and H2's for a grant.
   */
  private static final Set<Integer> SCHEMA_SQL_CODES = Set.of(1044, 1045, 1142, 1143, 1364, 90096);

  private final String handlerName;
  private final InstantSource clock;
  private final Set<String> failedEventIds = new HashSet<>();
  private String failureType = "";
  private @Nullable Instant blockedSince;
  private Instant lastRetryTime = Instant.MIN;

  SystemicFailureDetector(String handlerName, InstantSource clock) {
    this.handlerName = handlerName;
    this.clock = clock;
  }

  synchronized boolean isBlocked() {
    return lastRetryTime.isAfter(clock.instant().minus(RETRY_TIMEOUT));
  }

  synchronized void recordSuccess() {
    failedEventIds.clear();
    blockedSince = null;
    lastRetryTime = Instant.MIN;
  }

  /** Throws {@code failure} if the database's schema or grants caused it. */
  synchronized void recordFailure(String eventId, RuntimeException failure) {
    if (TransientFailureClassifier.getCauseChain(failure)
        .anyMatch(SystemicFailureDetector::isSchemaError)) {
      lastRetryTime = clock.instant();
      throw failure;
    }
    if (TransientFailureClassifier.getCauseChain(failure)
        .noneMatch(SystemicFailureDetector::isDataError)) {
      var type = NestedExceptionUtils.getMostSpecificCause(failure).getClass().getName();
      if (!type.equals(failureType)) {
        failureType = type;
        failedEventIds.clear();
      }
      failedEventIds.add(eventId);
    }
  }

  /** Called after a batch in which every event failed. Returns if those events should be parked. */
  synchronized void checkConsecutiveFailures() {
    var now = clock.instant();
    if (failedEventIds.size() >= MIN_CONSECUTIVE_FAILURES) {
      blockedSince = blockedSince == null ? now : blockedSince;
      if (now.isBefore(blockedSince.plus(MAX_BLOCKING_TIME))) {
        lastRetryTime = now;
        // Only the type is named, because the message can contain an address.
        throw new IllegalStateException(
            "%d consecutive events failed in %s with %s"
                .formatted(failedEventIds.size(), handlerName, failureType));
      }
      failedEventIds.clear();
    }
    blockedSince = null;
    lastRetryTime = Instant.MIN;
  }

  private static boolean isSchemaError(Throwable cause) {
    return cause instanceof SQLException sql
        && (SCHEMA_SQL_STATES.contains(String.valueOf(sql.getSQLState()))
            || SCHEMA_SQL_CODES.contains(sql.getErrorCode()));
  }

  /** A failed validation, or an SQL data exception such as a value that is too long. */
  private static boolean isDataError(Throwable cause) {
    return cause instanceof InvalidFieldException
        || cause instanceof ApiException
        || (cause instanceof SQLException sql
            && String.valueOf(sql.getSQLState()).startsWith("22"));
  }
}
