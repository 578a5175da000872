package dev.doorbuster.platform.security;

import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Enables CORS on buyer endpoints, and fails startup if one cannot check the token's user. */
final class AccessRuleHandlerMapping extends RequestMappingHandlerMapping {

  static boolean isApplicationHandler(Method handler) {
    return handler.getDeclaringClass().getName().startsWith("dev.doorbuster.");
  }

  @Override
  protected @Nullable CorsConfiguration initCorsConfiguration(
      Object handler, Method method, RequestMappingInfo mapping) {
    var path = mapping.getPatternValues().iterator().next();
    var rule = AccessRule.of(method, path);
    if (!rule.allowsCors()) {
      return null;
    }
    if (!rule.allows(Role.ANYONE)
        && !path.contains("{userId}")
        && !List.of(method.getParameterTypes()).contains(ApiPrincipal.class)) {
      throw new IllegalStateException(
          method + " allows buyers, so it must take an ApiPrincipal or have {userId} in its path");
    }
    return CorsPolicy.createConfiguration(mapping.getMethodsCondition().getMethods());
  }
}
