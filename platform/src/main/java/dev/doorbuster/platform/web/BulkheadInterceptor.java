package dev.doorbuster.platform.web;

import dev.doorbuster.platform.bulkhead.Bulkhead;
import dev.doorbuster.platform.bulkhead.Workload;
import dev.doorbuster.platform.bulkhead.WorkloadContext;
import dev.doorbuster.platform.error.ExceptionTranslator;
import dev.doorbuster.platform.security.AccessInterceptor;
import dev.doorbuster.platform.security.Role;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.cors.CorsUtils;
import org.springframework.web.servlet.AsyncHandlerInterceptor;

/** Assigns an authorized request to a {@link Workload}, and holds its permit while it runs. */
final class BulkheadInterceptor implements AsyncHandlerInterceptor {

  private static final String PERMIT_ATTRIBUTE = BulkheadInterceptor.class.getName();

  /** With the timeouts for a connection, 4.5 s, this keeps an outage's 503 within 5 s. */
  private static final long PERMIT_TIMEOUT_NANOS = Duration.ofMillis(400).toNanos();

  private static final int UPLOAD_PERCENTAGE = 5;

  private final Map<Workload, Bulkhead> bulkheads = new EnumMap<>(Workload.class);

  /**
   * For requests whose body is still arriving, so that a slow one delays only its role's uploads.
   */
  private final Map<Role, Bulkhead> uploadBulkheads = new EnumMap<>(Role.class);

  BulkheadInterceptor() {
    // The permits bound the memory of running requests: 1,000 in a 512 MB heap.
    int capacity = Math.clamp(Runtime.getRuntime().maxMemory() / (512 * 1024), 200, 4000);
    for (var workload : Workload.values()) {
      bulkheads.put(workload, new Bulkhead(capacity, workload.getRequestPercentage()));
    }
    for (var role : Role.values()) {
      uploadBulkheads.put(role, new Bulkhead(capacity, UPLOAD_PERCENTAGE));
    }
  }

  @Override
  public boolean preHandle(
      HttpServletRequest request, HttpServletResponse response, Object handler) {
    // Shedding a health probe would get an overloaded service restarted.
    if (request.getDispatcherType() != DispatcherType.REQUEST
        || CorsUtils.isPreFlightRequest(request)
        || request.getRequestURI().equals("/livez")
        || request.getRequestURI().equals("/readyz")) {
      return true;
    }
    var role = Objects.requireNonNull(AccessInterceptor.getPrincipal(request)).role();
    var workload = classifyRequest(request, role, HandlerTraits.of(request, handler));
    var bulkhead =
        Objects.requireNonNull(
            PrefetchedRequest.isStreaming(request)
                ? uploadBulkheads.get(role)
                : bulkheads.get(workload));
    if (!bulkhead.tryAcquire(System.nanoTime() + PERMIT_TIMEOUT_NANOS)) {
      throw ExceptionTranslator.OVERLOADED;
    }
    request.setAttribute(PERMIT_ATTRIBUTE, bulkhead);
    new WorkloadContext(workload, () -> response.getContentType() != null).attach();
    return true;
  }

  @Override
  public void afterConcurrentHandlingStarted(
      HttpServletRequest request, HttpServletResponse response, Object handler) {
    releasePermit(request);
  }

  @Override
  public void afterCompletion(
      HttpServletRequest request,
      HttpServletResponse response,
      Object handler,
      @Nullable Exception failure) {
    releasePermit(request);
  }

  private static void releasePermit(HttpServletRequest request) {
    if (request.getAttribute(PERMIT_ATTRIBUTE) instanceof Bulkhead bulkhead) {
      request.removeAttribute(PERMIT_ATTRIBUTE);
      bulkhead.release();
      WorkloadContext.detach();
    }
  }

  private static Workload classifyRequest(
      HttpServletRequest request, Role role, HandlerTraits handler) {
    if (role == Role.ANYONE) {
      return handler.readOnly() ? Workload.ANONYMOUS_READ : Workload.ANONYMOUS_WRITE;
    }
    if (role == Role.BUYER) {
      return Workload.BUYER;
    }
    if (!handler.readOnly()) {
      return Workload.WRITE;
    }
    var accept = String.valueOf(request.getHeader(HttpHeaders.ACCEPT));
    if (accept.contains("text/csv") || accept.contains("spreadsheetml")) {
      return Workload.EXPORT;
    }
    if (!handler.query()) {
      return Workload.LOOKUP;
    }
    return role == Role.ADMIN ? Workload.ADMIN_QUERY : Workload.QUERY;
  }
}
