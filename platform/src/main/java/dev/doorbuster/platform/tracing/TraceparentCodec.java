package dev.doorbuster.platform.tracing;

import io.micrometer.tracing.TraceContext;
import io.micrometer.tracing.otel.bridge.OtelTraceContext;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.propagation.TextMapGetter;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Converts a W3C {@code traceparent}. Micrometer's propagator cannot extract a link's target. */
public final class TraceparentCodec {

  public static final String FIELD = "traceparent";

  private TraceparentCodec() {}

  public static String format(TraceContext context) {
    var fields = new HashMap<String, String>();
    W3CTraceContextPropagator.getInstance()
        .inject(
            OtelTraceContext.toOtelContext(context),
            fields,
            (_, name, value) -> fields.put(name, value));
    return Objects.requireNonNull(fields.get(FIELD));
  }

  /** Returns null if {@code traceparent} is absent or malformed. */
  public static @Nullable TraceContext parse(@Nullable String traceparent) {
    var context =
        W3CTraceContextPropagator.getInstance().extract(Context.root(), traceparent, new Getter());
    var span = Span.fromContextOrNull(context);
    return span == null ? null : OtelTraceContext.fromOtel(span.getSpanContext());
  }

  private static final class Getter implements TextMapGetter<String> {
    @Override
    @SuppressWarnings("deprecation") // The interface still requires it.
    public Iterable<String> keys(String traceparent) {
      return List.of(FIELD);
    }

    @Override
    public @Nullable String get(@Nullable String traceparent, String key) {
      return key.equals(FIELD) ? traceparent : null;
    }
  }
}
