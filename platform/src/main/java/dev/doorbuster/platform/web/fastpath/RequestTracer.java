package dev.doorbuster.platform.web.fastpath;

import dev.doorbuster.platform.tracing.TraceparentCodec;
import dev.doorbuster.platform.tracing.TracingService;
import io.micrometer.tracing.TraceContext;
import java.util.Objects;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.http.server.PathContainer;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.util.pattern.PathPattern;

/** Creates server spans. They are named by route, because a path can contain a user id. */
@Component
class RequestTracer {

  private final TracingService tracing;
  private final ObjectProvider<RequestMappingHandlerMapping> handlerMapping;

  RequestTracer(
      TracingService tracing,
      @Qualifier("requestMappingHandlerMapping")
          ObjectProvider<RequestMappingHandlerMapping> handlerMapping) {
    this.tracing = tracing;
    this.handlerMapping = handlerMapping;
  }

  /** Runs {@code handler} in a span that ends when the response is complete. */
  void runInSpan(Request request, Response response, Runnable handler) {
    tracing.runInContext(tracing.isEnabled() ? tryStartSpan(request, response) : null, handler);
  }

  private @Nullable TraceContext tryStartSpan(Request request, Response response) {
    var path = request.getHttpURI().getPath();
    var builder =
        path.startsWith("/v1/")
            ? tracing.tryCreateRequestSpan(request.getHeaders().get(TraceparentCodec.FIELD))
            : null;
    if (builder == null) {
      return null;
    }
    var route = findRoute(PathContainer.parsePath(path));
    var span =
        builder
            .name(request.getMethod() + " " + route)
            .tag("http.request.method", request.getMethod())
            .tag("http.route", route)
            .start();
    Request.addCompletionListener(
        request,
        failure -> {
          span.tag("http.response.status_code", response.getStatus());
          if (failure != null || response.getStatus() >= 500) {
            span.error(new IllegalStateException("HTTP " + response.getStatus()));
          }
          span.end();
        });
    return span.context();
  }

  private String findRoute(PathContainer path) {
    return handlerMapping.getObject().getHandlerMethods().keySet().stream()
        .flatMap(route ->
            Objects.requireNonNull(route.getPathPatternsCondition()).getPatterns().stream())
        .filter(pattern -> pattern.matches(path))
        .min(PathPattern.SPECIFICITY_COMPARATOR)
        .map(PathPattern::getPatternString)
        .orElse("/v1/**");
  }
}
