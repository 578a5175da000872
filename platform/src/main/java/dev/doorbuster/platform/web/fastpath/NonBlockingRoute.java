package dev.doorbuster.platform.web.fastpath;

import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.error.JsonExceptionTranslator;
import dev.doorbuster.platform.idempotency.IdempotencyKey;
import dev.doorbuster.platform.json.Json;
import dev.doorbuster.platform.security.AccessRule;
import dev.doorbuster.platform.security.ApiPrincipal;
import dev.doorbuster.platform.web.EmptyRequestBody;
import io.micrometer.core.instrument.MeterRegistry;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Fields;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ValueConstants;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.util.pattern.PathPattern;
import tools.jackson.core.JacksonException;

/** A {@link NonBlockingEndpoint} handler with precomputed argument resolvers. */
final class NonBlockingRoute {

  /** What the arguments are read from. */
  @SuppressWarnings("ArrayRecordComponent") // Read once and never compared.
  record RequestData(
      Request request, Map<String, String> path, Fields query, ApiPrincipal caller, byte[] body) {}

  final String httpMethod;
  final PathPattern pattern;
  final AccessRule rule;
  final RouteTimers timers;
  private final Object controller;
  final Method method;
  private final boolean expectsEmptyBody;
  private final List<Function<RequestData, @Nullable Object>> argumentResolvers;

  NonBlockingRoute(RequestMappingInfo mapping, HandlerMethod handler, MeterRegistry meters) {
    httpMethod = mapping.getMethodsCondition().getMethods().iterator().next().name();
    pattern = Objects.requireNonNull(mapping.getPathPatternsCondition()).getFirstPattern();
    controller = handler.createWithResolvedBean().getBean();
    method = handler.getMethod();
    method.setAccessible(true);
    expectsEmptyBody = EmptyRequestBody.appliesTo(method);
    rule = AccessRule.of(method, pattern.getPatternString());
    timers = new RouteTimers(meters, httpMethod, pattern.getPatternString());
    argumentResolvers =
        Arrays.stream(method.getParameters()).map(NonBlockingRoute::createResolver).toList();
  }

  @SuppressWarnings("unchecked") // The annotation's contract.
  CompletableFuture<? extends ResponseEntity<?>> invoke(RequestData data) {
    try {
      if (expectsEmptyBody) {
        EmptyRequestBody.validate(data.body);
      }
      @Nullable Object[] values = new Object[argumentResolvers.size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = argumentResolvers.get(i).apply(data);
      }
      return (CompletableFuture<ResponseEntity<?>>) method.invoke(controller, values);
    } catch (InvocationTargetException | IllegalAccessException | RuntimeException failure) {
      return CompletableFuture.failedFuture(failure);
    }
  }

  private static Function<RequestData, @Nullable Object> createResolver(Parameter parameter) {
    var variable = AnnotatedElementUtils.getMergedAnnotation(parameter, PathVariable.class);
    var query = AnnotatedElementUtils.getMergedAnnotation(parameter, RequestParam.class);
    var body = parameter.getAnnotation(RequestBody.class);
    if (variable != null && parameter.getType() == String.class) {
      var name = variable.name().isEmpty() ? parameter.getName() : variable.name();
      return data -> data.path.get(name);
    }
    if (query != null
        && List.of(String.class, int.class, Integer.class).contains(parameter.getType())) {
      return createQueryResolver(parameter, query);
    }
    if (body != null) {
      return createBodyResolver(parameter, body.required());
    }
    if (parameter.getType() == ApiPrincipal.class) {
      return RequestData::caller;
    }
    if (parameter.getType() == IdempotencyKey.class) {
      return data ->
          IdempotencyKey.of(
              data.request.getHttpURI().getPath(),
              data.request.getHeaders().get(IdempotencyKey.HEADER));
    }
    throw new IllegalStateException(
        "A @NonBlockingEndpoint cannot have the parameter " + parameter);
  }

  private static Function<RequestData, @Nullable Object> createQueryResolver(
      Parameter parameter, RequestParam query) {
    var name = query.name().isEmpty() ? parameter.getName() : query.name();
    var defaultValue =
        query.defaultValue().equals(ValueConstants.DEFAULT_NONE) ? null : query.defaultValue();
    boolean required = query.required();
    boolean isNumeric = parameter.getType() != String.class;
    return data -> {
      var value = data.query.getValue(name);
      var text = value == null || value.isEmpty() ? defaultValue : value;
      if (text == null && required) {
        throw ApiException.invalid(name, "is required");
      }
      return text != null && isNumeric ? (Object) Validation.parseInt(name, text) : text;
    };
  }

  private static Function<RequestData, @Nullable Object> createBodyResolver(
      Parameter parameter, boolean required) {
    var reader = Json.MAPPER.readerFor(Json.MAPPER.constructType(parameter.getParameterizedType()));
    return data -> {
      try {
        var value = data.body.length == 0 ? null : reader.readValue(data.body);
        if (value == null && required) {
          throw JsonExceptionTranslator.MISSING_BODY;
        }
        return value;
      } catch (JacksonException e) {
        throw JsonExceptionTranslator.translate(e);
      }
    };
  }
}
