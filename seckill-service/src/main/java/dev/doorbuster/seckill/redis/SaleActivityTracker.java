package dev.doorbuster.seckill.redis;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Component;

/**
 * Records which sales are in use, so that reconciliation can skip idle ones. Admissions are also
 * recorded in Redis, from which another replica finds the queue of one that has crashed. All Redis
 * calls are best-effort and run on other threads, since their key may be on an unreachable node.
 */
@Component
public class SaleActivityTracker {
  private static final Logger log = LoggerFactory.getLogger(SaleActivityTracker.class);

  /** A sorted set of sale names, scored by the epoch millisecond of a recent admission. */
  public static final String KEY = "seckill-active-sales";

  /** How long a sale stays active. It exceeds the publishing interval plus clock skew. */
  private static final long ACTIVE_MILLIS = 5000;

  private static final long PUBLISH_INTERVAL_MILLIS = 1000;
  private static final Duration KEY_TTL = Duration.ofHours(1);

  private final Map<String, Long> activeAtMillis = new ConcurrentHashMap<>();
  private final Map<String, Long> publishedAtMillis = new ConcurrentHashMap<>();
  private final AtomicBoolean fetching = new AtomicBoolean();
  private final StringRedisTemplate redis;
  private final Clock clock;
  private volatile long fetchedAtMillis;

  SaleActivityTracker(StringRedisTemplate redis, Clock clock) {
    this.redis = redis;
    this.clock = clock;
    this.fetchedAtMillis = clock.millis();
  }

  /** Makes this replica reconcile the sale for the next few seconds. */
  public void markActive(String name) {
    activeAtMillis.put(name, clock.millis());
  }

  /** Makes every replica reconcile the sale for the next few seconds. Never blocks. */
  public void publishActivity(String name) {
    long now = clock.millis();
    markActive(name);
    if (now - publishedAtMillis.getOrDefault(name, 0L) >= PUBLISH_INTERVAL_MILLIS) {
      publishedAtMillis.put(name, now);
      runInBackground(() -> {
        redis.opsForZSet().add(KEY, name, (double) now);
        redis.opsForZSet().removeRangeByScore(KEY, 0, (double) (now - KEY_TTL.toMillis()));
        redis.expire(KEY, KEY_TTL);
      });
    }
  }

  /** Returns the active sales. Each is returned at least once, however long ago it was marked. */
  public Set<String> pollActiveNames() {
    if (fetching.compareAndSet(false, true)) {
      runInBackground(this::fetchPublishedNames);
    }
    var names = new HashSet<>(activeAtMillis.keySet());
    long threshold = clock.millis() - ACTIVE_MILLIS;
    for (var name : names) {
      activeAtMillis.computeIfPresent(name, (_, time) -> time < threshold ? null : time);
    }
    publishedAtMillis.values().removeIf(time -> time < threshold);
    return names;
  }

  private void fetchPublishedNames() {
    try {
      long now = clock.millis();
      double since = (double) (fetchedAtMillis - ACTIVE_MILLIS);
      var names = redis.opsForZSet().rangeByScore(KEY, since, Double.POSITIVE_INFINITY);
      requireNonNull(names).forEach(name -> activeAtMillis.putIfAbsent(name, 0L));
      fetchedAtMillis = now;
    } finally {
      fetching.set(false);
    }
  }

  private static void runInBackground(Runnable command) {
    Thread.startVirtualThread(() -> {
      try {
        command.run();
      } catch (RuntimeException failure) {
        log.debug("The set of active sales is unavailable", failure);
      }
    });
  }
}
