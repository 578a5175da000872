package dev.doorbuster.platform.batch;

import dev.doorbuster.platform.bulkhead.Workload;
import dev.doorbuster.platform.bulkhead.WorkloadContext;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.error.ExceptionTranslator;
import dev.doorbuster.platform.error.TransientFailureClassifier;
import dev.doorbuster.platform.tracing.TracingService;
import io.micrometer.tracing.TraceContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Combines concurrent requests into one database transaction or Redis call.
 *
 * <p>One thread processes whatever was queued during the previous batch, so a single request is not
 * delayed and batch size grows with load. Futures complete on that thread, so dependent stages must
 * not block.
 */
public final class RequestBatcher<I, O> implements AutoCloseable {

  private static final int CAPACITY = 20_000;

  /** A request that has been queued for longer gets 503. */
  private static final long QUEUE_TIMEOUT_NANOS = Duration.ofSeconds(3).toNanos();

  private static final int MIN_BATCH_SIZE_TO_LINGER = 16;
  private static final long MAX_LINGER_NANOS = Duration.ofMillis(1).toNanos();

  private record QueuedRequest<I, O>(
      I item,
      long queuedAtNanos,
      @Nullable TraceContext traceContext,
      CompletableFuture<O> result) {}

  private final BlockingQueue<QueuedRequest<I, O>> queue = new ArrayBlockingQueue<>(CAPACITY);
  private final int maxBatchSize;

  /** The number of batches into which the concurrent requests are divided. */
  private final int pipelineDepth;

  private final Function<List<I>, List<ItemResult<O>>> processor;
  private final TracingService tracing;
  private final Thread thread;
  private volatile boolean open = true;

  RequestBatcher(
      String name,
      int maxBatchSize,
      int pipelineDepth,
      TracingService tracing,
      Function<List<I>, List<ItemResult<O>>> processor) {
    this.tracing = tracing;
    this.maxBatchSize = maxBatchSize;
    this.pipelineDepth = pipelineDepth;
    this.processor = processor;
    // A platform thread, because a virtual thread would compete with requests for a carrier.
    thread = Thread.ofPlatform().name(name).daemon().start(this::processQueue);
  }

  /** Never blocks. The future fails with a {@link ApiException}. */
  public CompletableFuture<O> submit(I item) {
    var request =
        new QueuedRequest<>(
            item, System.nanoTime(), tracing.getCurrentContext(), new CompletableFuture<O>());
    if (!open || !queue.offer(request)) {
      reject(request, ExceptionTranslator.OVERLOADED);
    }
    return request.result;
  }

  public O submitAndWait(I item) {
    try {
      return submit(item).join();
    } catch (CompletionException e) {
      throw ExceptionTranslator.translate(e);
    }
  }

  /** Rejects new requests and processes those already queued. */
  @Override
  public void close() {
    open = false;
    try {
      thread.join(Duration.ofSeconds(10));
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private void processQueue() {
    new WorkloadContext(Workload.BATCH, () -> false).attach();
    var batch = new ArrayList<QueuedRequest<I, O>>();
    while (open || !queue.isEmpty()) {
      try {
        var first = queue.poll(100, TimeUnit.MILLISECONDS);
        if (first == null) {
          continue;
        }
        batch.add(first);
        queue.drainTo(batch, maxBatchSize - 1);
        long now = System.nanoTime();
        while (!batch.isEmpty() && now - batch.getFirst().queuedAtNanos > QUEUE_TIMEOUT_NANOS) {
          reject(batch.removeFirst(), ExceptionTranslator.OVERLOADED);
        }
        if (!batch.isEmpty()) {
          tracing.runBatch(
              () -> "batch " + Thread.currentThread().getName(),
              batch,
              QueuedRequest::traceContext,
              () -> processOrBisect(batch));
        }
      } catch (Throwable failure) {
        if (TransientFailureClassifier.isTransient(failure)) {
          // The queued requests would only run into the same timeout.
          queue.drainTo(batch);
        }
        var error = ExceptionTranslator.translate(failure);
        batch.forEach(request -> reject(request, error));
      }
      batch.clear();
    }
  }

  private void processOrBisect(List<QueuedRequest<I, O>> requests) {
    BatchBisector.run(
        requests,
        this::processBatch,
        (request, failure) -> reject(request, ExceptionTranslator.translate(failure)));
  }

  private void processBatch(List<QueuedRequest<I, O>> requests) {
    long startNanos = System.nanoTime();
    var results = processor.apply(requests.stream().map(QueuedRequest::item).toList());
    long elapsedNanos = System.nanoTime() - startNanos;
    int targetSize = requests.size() + queue.size();
    for (int i = 0; i < requests.size(); i++) {
      switch (results.get(i)) {
        case ItemResult.Success<O>(var value) -> requests.get(i).result.complete(value);
        case ItemResult.Failure<O>(var error) -> reject(requests.get(i), error);
      }
    }
    if (requests.size() >= MIN_BATCH_SIZE_TO_LINGER) {
      awaitBatch(
          Math.min(targetSize / pipelineDepth, maxBatchSize),
          Math.min(elapsedNanos / 2, MAX_LINGER_NANOS));
    }
  }

  /**
   * Blocks until the queue holds {@code targetSize} requests or {@code timeoutNanos} elapses.
   * Clients send their next request as soon as they get a response; without this wait they would
   * split into a small and a large batch, which cost about the same.
   */
  private void awaitBatch(int targetSize, long timeoutNanos) {
    long deadlineNanos = System.nanoTime() + timeoutNanos;
    while (queue.size() < targetSize && System.nanoTime() - deadlineNanos < 0) {
      LockSupport.parkNanos(50_000);
    }
  }

  private static void reject(QueuedRequest<?, ?> request, ApiException error) {
    request.result.completeExceptionally(error.toCompletionException());
  }
}
