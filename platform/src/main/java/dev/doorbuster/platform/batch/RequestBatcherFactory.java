package dev.doorbuster.platform.batch;

import dev.doorbuster.platform.scheduling.PollingWorker;
import dev.doorbuster.platform.tracing.TracingService;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Starts batchers, and drains them at shutdown: after the web server, before the database. */
@Component
public class RequestBatcherFactory implements SmartLifecycle {

  private final List<RequestBatcher<?, ?>> batchers = new CopyOnWriteArrayList<>();
  private final TracingService tracing;
  private volatile boolean running;

  RequestBatcherFactory(TracingService tracing) {
    this.tracing = tracing;
  }

  /**
   * Starts a batcher on a thread named {@code name}.
   *
   * @param processor returns one result for each item, in order. If it throws, it is run again on
   *     parts of the batch, so it must be atomic or idempotent.
   */
  public <I, O> RequestBatcher<I, O> start(
      String name, int maxBatchSize, Function<List<I>, List<ItemResult<O>>> processor) {
    return register(new RequestBatcher<>(name, maxBatchSize, 1, tracing, processor));
  }

  /**
   * Like {@link #start}, for operations much cheaper than a commit. Concurrent requests form two
   * batches, so that one is parsed while the other waits for Redis.
   */
  public <I, O> RequestBatcher<I, O> startPipelined(
      String name, int maxBatchSize, Function<List<I>, List<ItemResult<O>>> processor) {
    return register(new RequestBatcher<>(name, maxBatchSize, 2, tracing, processor));
  }

  private <I, O> RequestBatcher<I, O> register(RequestBatcher<I, O> batcher) {
    batchers.add(batcher);
    return batcher;
  }

  @Override
  public void start() {
    running = true;
  }

  @Override
  public void stop() {
    batchers.parallelStream().forEach(RequestBatcher::close);
    running = false;
  }

  @Override
  public boolean isRunning() {
    return running;
  }

  @Override
  public int getPhase() {
    return PollingWorker.PHASE - 1;
  }
}
