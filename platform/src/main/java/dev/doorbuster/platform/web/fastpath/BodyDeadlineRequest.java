package dev.doorbuster.platform.web.fastpath;

import dev.doorbuster.platform.error.ApiException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.IdleTimeout;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.thread.Invocable;
import org.jspecify.annotations.Nullable;

/**
 * Fails a body that arrives too slowly. Received bytes extend the deadline, and only the time spent
 * waiting for the client counts, so neither a large upload nor a slow handler exceeds it.
 */
final class BodyDeadlineRequest extends Request.Wrapper {

  private static final int MIN_BYTES_PER_SECOND = 8 * 1024;
  private static final long NANOS_PER_BYTE = Duration.ofSeconds(1).toNanos() / MIN_BYTES_PER_SECOND;

  /** An idle timeout that expired before the demand is registered would abort the request. */
  private static final long MIN_IDLE_TIMEOUT_MILLIS = 1000;

  private static final Content.Chunk TIMEOUT =
      Content.Chunk.from(
          ApiException.of(
              408,
              "request_timeout",
              "the body stalled, or arrived at less than "
                  + MIN_BYTES_PER_SECOND
                  + " bytes per second"),
          true);

  /** Jetty orders each read and demand after the previous one. */
  private long remainingNanos;

  BodyDeadlineRequest(Request request, Duration timeout) {
    super(request);
    remainingNanos = timeout.toNanos();
  }

  @Override
  public Content.@Nullable Chunk read() {
    var chunk = super.read();
    if (chunk == null) {
      return remainingNanos > 0 ? null : TIMEOUT;
    }
    if (chunk.getFailure() instanceof TimeoutException) {
      remainingNanos = 0;
      return TIMEOUT;
    }
    remainingNanos += chunk.remaining() * NANOS_PER_BYTE;
    return chunk;
  }

  /** Shortens the connection's idle timeout to the deadline, so that no other timer is needed. */
  @Override
  public void demand(Runnable onContent) {
    var endPoint = getConnectionMetaData().getConnection().getEndPoint();
    long idleMillis = endPoint.getIdleTimeout();
    long remainingMillis = TimeUnit.NANOSECONDS.toMillis(remainingNanos);
    if (endPoint instanceof IdleTimeout timer) {
      timer.notIdle();
    }
    endPoint.setIdleTimeout(
        Math.min(idleMillis, Math.max(remainingMillis, MIN_IDLE_TIMEOUT_MILLIS)));
    long startNanos = System.nanoTime();
    super.demand(
        Invocable.from(
            Invocable.getInvocationType(onContent),
            () -> {
              remainingNanos -= System.nanoTime() - startNanos;
              endPoint.setIdleTimeout(idleMillis);
              onContent.run();
            }));
  }
}
