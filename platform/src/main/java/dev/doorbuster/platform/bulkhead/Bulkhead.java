package dev.doorbuster.platform.bulkhead;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** A fair semaphore with a share of some capacity, and a bounded number of waiting threads. */
public final class Bulkhead {

  private static final int MAX_WAITING_THREADS = 1000;

  private final Semaphore permits;
  private final AtomicInteger waitingCount = new AtomicInteger();

  /** Has {@code percentage} of {@code capacity} as permits, and at least one. */
  public Bulkhead(int capacity, int percentage) {
    permits = new Semaphore(Math.max(1, capacity * percentage / 100), true);
  }

  /** Returns false if no permit is free by {@code deadlineNanos}, or if the queue is full. */
  public boolean tryAcquire(long deadlineNanos) {
    try {
      return waitingCount.incrementAndGet() <= MAX_WAITING_THREADS
          && permits.tryAcquire(deadlineNanos - System.nanoTime(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return false;
    } finally {
      waitingCount.decrementAndGet();
    }
  }

  public void release() {
    permits.release();
  }
}
