package dev.doorbuster.platform.security;

import java.lang.reflect.Method;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;

/** The roles that may call one endpoint. */
public record AccessRule(Set<Role> roles) {

  private static final AccessRule PUBLIC = new AccessRule(EnumSet.allOf(Role.class));
  private static final AccessRule READERS = new AccessRule(EnumSet.of(Role.ADMIN, Role.READ));
  private static final AccessRule SCRAPERS =
      new AccessRule(EnumSet.of(Role.ADMIN, Role.READ, Role.METRICS));
  private static final AccessRule ADMIN = new AccessRule(EnumSet.of(Role.ADMIN));

  /** The rule of an application handler. {@code path} may be a concrete path or a pattern. */
  public static AccessRule of(Method handler, String path) {
    var allow = handler.getAnnotation(AllowedRoles.class);
    var roles = EnumSet.of(Role.ADMIN);
    if (allow != null) {
      roles.addAll(List.of(allow.value()));
    }
    if (roles.contains(Role.BUYER)) {
      roles.add(Role.SHOP);
    }
    if ((allow != null && allow.readOnly()) || (path.startsWith("/v1/") && isGet(handler))) {
      roles.add(Role.READ);
    }
    return roles.contains(Role.ANYONE) ? PUBLIC : new AccessRule(roles);
  }

  /** The rule for a path that a library serves. */
  static AccessRule forLibraryPath(String path) {
    return switch (path) {
      case "/livez", "/readyz" -> PUBLIC;
      case "/v3/api-docs", "/v3/api-docs.yaml" -> READERS;
      case "/actuator/prometheus" -> SCRAPERS;
      default -> ADMIN;
    };
  }

  public boolean allows(Role role) {
    return roles.contains(role);
  }

  public boolean allowsCors() {
    return allows(Role.BUYER);
  }

  public static boolean isGet(Method handler) {
    var mapping = AnnotatedElementUtils.findMergedAnnotation(handler, RequestMapping.class);
    return mapping != null && List.of(mapping.method()).equals(List.of(RequestMethod.GET));
  }
}
