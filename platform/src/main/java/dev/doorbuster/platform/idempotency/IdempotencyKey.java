package dev.doorbuster.platform.idempotency;

import dev.doorbuster.events.validation.Validation;
import org.jspecify.annotations.Nullable;

/** The handler parameter for a required {@code Idempotency-Key} header. Keys are scoped by path. */
public record IdempotencyKey(String path, String value) {

  public static final String HEADER = "Idempotency-Key";

  public static IdempotencyKey of(String path, @Nullable String header) {
    return new IdempotencyKey(path, Validation.requireText(HEADER, header, 255));
  }
}
