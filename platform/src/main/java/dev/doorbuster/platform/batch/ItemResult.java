package dev.doorbuster.platform.batch;

import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.platform.error.ApiException;
import java.util.function.Function;
import java.util.function.Supplier;

/** The result of one batch item. A rejection is a value, so it does not abort the batch. */
public sealed interface ItemResult<T> {

  record Success<T>(T value) implements ItemResult<T> {}

  record Failure<T>(ApiException error) implements ItemResult<T> {}

  static <T> ItemResult<T> success(T value) {
    return new Success<>(value);
  }

  static <T> ItemResult<T> failure(ApiException error) {
    return new Failure<>(error);
  }

  /** {@code supplier} must throw before it changes state, because the transaction still commits. */
  static <T> ItemResult<T> of(Supplier<T> supplier) {
    try {
      return success(supplier.get());
    } catch (ApiException error) {
      return failure(error);
    } catch (InvalidFieldException invalid) {
      return failure(ApiException.invalid(invalid.field(), invalid.rule()));
    }
  }

  default <R> ItemResult<R> map(Function<? super T, ? extends R> mapper) {
    return switch (this) {
      case Success<T>(var value) -> of(() -> mapper.apply(value));
      case Failure<T>(var error) -> failure(error);
    };
  }

  default T getOrThrow() {
    return switch (this) {
      case Success<T>(var value) -> value;
      case Failure<T>(var error) -> throw error;
    };
  }
}
