package dev.doorbuster.platform.openapi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Documents success responses that OpenAPI cannot infer from the handler's signature. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface SuccessResponses {
  /** The possible success statuses, which share one body type. */
  int[] value() default {};

  /** Whether the endpoint supports {@code Accept: text/csv}. */
  boolean csv() default false;

  /** Whether the endpoint can return an XLSX workbook. */
  boolean xlsx() default false;

  /** Whether the body is HTML instead of JSON. */
  boolean html() default false;
}
