package dev.doorbuster.platform.security;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The roles, in addition to the admin, that may call a handler.
 *
 * <p>A {@code {userId}} path variable must equal a buyer token's subject. Any other handler that
 * allows buyers must call {@link ApiPrincipal#requireAccessToUser}.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface AllowedRoles {

  Role[] value();

  /** Allows the read key on a POST. It is already allowed on every GET under {@code /v1}. */
  boolean readOnly() default false;
}
