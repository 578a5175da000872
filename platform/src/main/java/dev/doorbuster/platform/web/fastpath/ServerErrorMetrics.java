package dev.doorbuster.platform.web.fastpath;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.concurrent.atomic.LongAdder;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.RequestLog;
import org.eclipse.jetty.server.Response;
import org.springframework.stereotype.Component;

/** Counts 5xx responses. It includes Jetty's own, which the HTTP timers miss. */
@Component
class ServerErrorMetrics implements RequestLog, MeterBinder {
  private final LongAdder count = new LongAdder();

  @Override
  public void log(Request request, Response response) {
    if (response.getStatus() >= 500) {
      count.increment();
    }
  }

  @Override
  public void bindTo(MeterRegistry meters) {
    FunctionCounter.builder("doorbuster.calls.failed", count, LongAdder::sum)
        .description("Responses with a status of 500 or above")
        .register(meters);
  }
}
