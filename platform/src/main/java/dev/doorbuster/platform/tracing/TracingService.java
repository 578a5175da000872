package dev.doorbuster.platform.tracing;

import dev.doorbuster.events.Event;
import io.micrometer.tracing.Link;
import io.micrometer.tracing.Span;
import io.micrometer.tracing.TraceContext;
import io.micrometer.tracing.Tracer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Creates the spans of requests, batches and published events. New traces are limited by rate, not
 * by ratio, so their cost does not grow with the load.
 */
@Component
public class TracingService {

  /** Bounds the links of one batch span, and the event spans of one transaction. */
  public static final int MAX_SPANS_PER_BATCH = 50;

  private final Tracer tracer;
  private final int maxTracesPerSecond;

  /** Current during unsampled work, so that its events do not start traces of their own. */
  private final TraceContext unsampledContext;

  private long currentSecond;
  private int traceCount;

  TracingService(Optional<Tracer> tracer, TracingProperties properties) {
    this.tracer = tracer.orElse(Tracer.NOOP);
    maxTracesPerSecond = properties.perSecond();
    var builder = this.tracer.traceContextBuilder();
    unsampledContext =
        builder.traceId("f".repeat(32)).spanId("f".repeat(16)).sampled(false).build();
  }

  public boolean isEnabled() {
    return !tracer.equals(Tracer.NOOP);
  }

  public @Nullable TraceContext getCurrentContext() {
    return isEnabled() ? tracer.currentTraceContext().context() : null;
  }

  /** Runs {@code task} with {@code context} current; null stands for an unsampled context. */
  public void runInContext(@Nullable TraceContext context, Runnable task) {
    var current = Objects.requireNonNullElse(context, unsampledContext);
    try (var _ = tracer.currentTraceContext().maybeScope(current)) {
      task.run();
    }
  }

  /** Returns null if the client declined sampling or the rate limit is reached. */
  public Span.@Nullable Builder tryCreateRequestSpan(@Nullable String traceparent) {
    var parent = TraceparentCodec.parse(traceparent);
    if ((parent != null && !isSampled(parent)) || !tryAcquireTracePermit()) {
      return null;
    }
    var builder = tracer.spanBuilder().kind(Span.Kind.SERVER);
    return parent == null ? builder.setNoParent() : builder.setParent(parent);
  }

  /**
   * Runs {@code task} in one span for the whole batch, if any item is sampled. The span is a child
   * of the last item if all items share a trace. Otherwise it starts a trace and links to each
   * sampled item.
   */
  public <T> void runBatch(
      Supplier<String> spanName,
      List<T> items,
      Function<T, @Nullable TraceContext> contextOf,
      Runnable task) {
    if (!isEnabled()) {
      task.run();
      return;
    }
    var sampled =
        items.stream()
            .map(contextOf)
            .filter(Objects::nonNull)
            .filter(TracingService::isSampled)
            .toList();
    if (sampled.isEmpty()) {
      runInContext(null, task);
      return;
    }
    var builder = tracer.spanBuilder().name(spanName.get()).kind(Span.Kind.CONSUMER);
    if (sampled.size() == items.size()
        && sampled.stream().map(TraceContext::traceId).distinct().count() == 1) {
      builder.setParent(sampled.getLast());
    } else {
      builder.setNoParent();
      sampled.stream().limit(MAX_SPANS_PER_BATCH).map(Link::new).forEach(builder::addLink);
    }
    var span = builder.tag("messaging.batch.message_count", items.size()).start();
    try {
      runInContext(span.context(), task);
    } catch (RuntimeException failure) {
      // Only the type is recorded, because the message can contain an address.
      span.error(new IllegalStateException(failure.getClass().getName()));
      throw failure;
    } finally {
      span.end();
    }
  }

  /** Returns null if the event is not sampled. An event from a background job can start a trace. */
  public @Nullable Span tryStartPublishSpan(Event<?> event) {
    var parent = getCurrentContext();
    if (!isEnabled() || !(parent == null ? tryAcquireTracePermit() : isSampled(parent))) {
      return null;
    }
    var builder =
        tracer
            .spanBuilder()
            .name("publish " + event.type().wireName())
            .kind(Span.Kind.PRODUCER)
            .tag("messaging.system", "kafka")
            .tag("messaging.destination.name", event.type().topic().kafkaName())
            .tag("messaging.message.id", event.id());
    // The key finds all traces of one order, but a user id must not be exported.
    if (!event.data().key().equals(event.data().userId())) {
      builder.tag("messaging.kafka.message.key", event.data().key());
    }
    return builder.start();
  }

  private static boolean isSampled(TraceContext context) {
    return Boolean.TRUE.equals(context.sampled());
  }

  private synchronized boolean tryAcquireTracePermit() {
    long second = System.nanoTime() / 1_000_000_000;
    if (second != currentSecond) {
      currentSecond = second;
      traceCount = 0;
    }
    return traceCount++ < maxTracesPerSecond;
  }
}
