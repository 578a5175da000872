package dev.doorbuster.platform.security;

import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.cors.CorsUtils;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;

/** Authorizes every Spring MVC request before its body is read. */
public final class AccessInterceptor implements HandlerInterceptor {

  private static final String PRINCIPAL_ATTRIBUTE = ApiPrincipal.class.getName();

  private final RequestAuthorizer authorizer;
  private final Map<Method, AccessRule> rules = new ConcurrentHashMap<>();

  public AccessInterceptor(RequestAuthorizer authorizer) {
    this.authorizer = authorizer;
  }

  /** Returns null until the request has been authorized. */
  public static @Nullable ApiPrincipal getPrincipal(HttpServletRequest request) {
    return (ApiPrincipal) request.getAttribute(PRINCIPAL_ATTRIBUTE);
  }

  public static @Nullable String getPathUserId(HttpServletRequest request) {
    return request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE)
            instanceof Map<?, ?> variables
        ? (String) variables.get("userId")
        : null;
  }

  @Override
  public boolean preHandle(
      HttpServletRequest request, HttpServletResponse response, Object handler) {
    if (request.getDispatcherType() == DispatcherType.REQUEST
        && !CorsUtils.isPreFlightRequest(request)) {
      var rule = getRule(request, handler);
      var authorization = request.getHeader(HttpHeaders.AUTHORIZATION);
      var principal = authorizer.authorize(rule, authorization, getPathUserId(request));
      request.setAttribute(PRINCIPAL_ATTRIBUTE, principal);
      if (handler instanceof HandlerMethod method) {
        authorizer.checkRateLimit(principal, method.getMethod());
      }
    }
    return true;
  }

  private AccessRule getRule(HttpServletRequest request, Object handler) {
    var pattern =
        String.valueOf(request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE));
    return handler instanceof HandlerMethod method
            && AccessRuleHandlerMapping.isApplicationHandler(method.getMethod())
        ? rules.computeIfAbsent(
            method.getMethod(), handlerMethod -> AccessRule.of(handlerMethod, pattern))
        : AccessRule.forLibraryPath(request.getRequestURI());
  }
}
