package dev.doorbuster.platform.tracing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.testkit.TestEvents;
import io.micrometer.tracing.Span;
import io.opentelemetry.context.Context;
import io.opentelemetry.sdk.trace.ReadWriteSpan;
import io.opentelemetry.sdk.trace.ReadableSpan;
import io.opentelemetry.sdk.trace.SdkTracerProvider;
import io.opentelemetry.sdk.trace.SpanProcessor;
import io.opentelemetry.sdk.trace.data.SpanData;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class TracingServiceTest {

  private static final String FIRST_TRACE = "4bf92f3577b34da6a3ce929d0e0e4731";
  private static final String SECOND_TRACE = "4bf92f3577b34da6a3ce929d0e0e4732";

  private final List<SpanData> spans = new ArrayList<>();
  private final TracingService tracing =
      new TracingService(
          Optional.of(
              new TracingConfiguration()
                  .tracer(
                      SdkTracerProvider.builder().addSpanProcessor(new SpanRecorder()).build())),
          new TracingProperties("", 10));

  @Test
  void mixedBatchRunsOnceAndLinksToEachSampledItem() {
    runBatch(List.of("unsampled", FIRST_TRACE, "unsampled", SECOND_TRACE));

    assertThat(spans).map(SpanData::getName).containsExactly("publish user.erased", "batch");
    assertThat(spans.getFirst().getParentSpanId()).isEqualTo(spans.getLast().getSpanId());
    assertThat(spans.getLast().getLinks())
        .map(link -> link.getSpanContext().getTraceId())
        .containsExactly(FIRST_TRACE, SECOND_TRACE);
  }

  @Test
  void batchFromOneTraceContinuesThatTrace() {
    runBatch(List.of(FIRST_TRACE, FIRST_TRACE));

    assertThat(spans).map(SpanData::getTraceId).containsExactly(FIRST_TRACE, FIRST_TRACE);
  }

  @Test
  void unsampledBatchCreatesNoSpanEvenForItsEvents() {
    runBatch(List.of("unsampled"));

    assertThat(spans).isEmpty();
  }

  @Test
  void linkCountIsBounded() {
    var traceIds = new ArrayList<>(Collections.nCopies(2000, FIRST_TRACE));
    traceIds.add(SECOND_TRACE);
    runBatch(traceIds);

    assertThat(spans.getLast().getLinks()).hasSize(TracingService.MAX_SPANS_PER_BATCH);
  }

  private void runBatch(List<String> traceIds) {
    var runCount = new AtomicInteger();
    tracing.runBatch(
        () -> "batch",
        traceIds,
        traceId -> TraceparentCodec.parse("00-" + traceId + "-00f067aa0ba902b7-01"),
        () -> {
          runCount.incrementAndGet();
          var event = TestEvents.createEvent(EventType.USER_ERASED, new UserErased("ann"));
          Optional.ofNullable(tracing.tryStartPublishSpan(event)).ifPresent(Span::end);
        });
    assertThat(runCount).hasValue(1);
  }

  private final class SpanRecorder implements SpanProcessor {
    @Override
    public void onStart(Context parent, ReadWriteSpan span) {}

    @Override
    public boolean isStartRequired() {
      return false;
    }

    @Override
    public void onEnd(ReadableSpan span) {
      spans.add(span.toSpanData());
    }

    @Override
    public boolean isEndRequired() {
      return true;
    }
  }
}
