package dev.doorbuster.platform.openapi;

import dev.doorbuster.platform.security.AccessRule;
import java.lang.reflect.Method;
import java.util.List;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;

/** A handler method and its request mapping. */
record HandlerRoute(RequestMappingInfo mapping, Method handler) {
  String getPath() {
    return mapping.getPatternValues().iterator().next();
  }

  String getHttpMethod() {
    return mapping.getMethodsCondition().getMethods().iterator().next().name();
  }

  AccessRule getAccessRule() {
    return AccessRule.of(handler, getPath());
  }

  boolean hasParameter(Class<?> parameter) {
    return List.of(handler.getParameterTypes()).contains(parameter);
  }

  List<String> getConsumedTypes() {
    return mapping.getConsumesCondition().getConsumableMediaTypes().stream()
        .map(Object::toString)
        .toList();
  }

  @Override
  public String toString() {
    return getHttpMethod() + " " + getPath();
  }
}
