package dev.doorbuster.platform.persistence;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.springframework.resilience.annotation.Retryable;
import org.springframework.transaction.annotation.Transactional;

/**
 * {@link Transactional}, retried after a stale version, a deadlock or a concurrent insert of the
 * same key. The method must therefore load its state on each attempt and have no side effect
 * outside the transaction. If it joins an existing transaction, only the outermost method retries.
 *
 * <p>Retries have no timeout, because a conflict after one slow attempt would then be a failure.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@Transactional
@Retryable(
    predicate = WriteConflictPredicate.class,
    maxRetries = 19,
    delay = 2,
    jitter = 2,
    multiplier = 1.5,
    maxDelay = 30)
public @interface RetryableTransactional {}
