package dev.doorbuster.platform.tracing;

import io.micrometer.tracing.Tracer;
import io.micrometer.tracing.otel.bridge.OtelCurrentTraceContext;
import io.micrometer.tracing.otel.bridge.OtelTracer;
import io.opentelemetry.exporter.otlp.http.trace.OtlpHttpSpanExporter;
import io.opentelemetry.sdk.resources.Resource;
import io.opentelemetry.sdk.trace.SdkTracerProvider;
import io.opentelemetry.sdk.trace.export.BatchSpanProcessor;
import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * Spring Boot's tracing starter is not used: it instruments through observations, which the
 * non-blocking endpoints bypass and which would create a span for every Kafka record.
 */
@Configuration(proxyBeanMethods = false)
@ConditionalOnExpression("!'${doorbuster.tracing.endpoint}'.isEmpty()")
class TracingConfiguration {

  @Bean
  SdkTracerProvider tracerProvider(
      TracingProperties properties, @Value("${spring.application.name}") String serviceName) {
    var exporter = OtlpHttpSpanExporter.builder().setEndpoint(properties.endpoint()).build();
    return SdkTracerProvider.builder()
        .addResource(Resource.builder().put("service.name", "doorbuster-" + serviceName).build())
        .addSpanProcessor(
            BatchSpanProcessor.builder(exporter).setScheduleDelay(Duration.ofSeconds(1)).build())
        .build();
  }

  @Bean
  Tracer tracer(SdkTracerProvider provider) {
    return new OtelTracer(provider.get("dev.doorbuster"), new OtelCurrentTraceContext(), _ -> {});
  }
}
