package dev.doorbuster.platform.error;

import static java.util.stream.Collectors.joining;

import dev.doorbuster.events.validation.InvalidFieldException;
import java.nio.charset.IllegalCharsetNameException;
import java.nio.charset.UnsupportedCharsetException;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.http.HttpException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.TypeMismatchException;
import org.springframework.http.HttpStatus;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.bind.MissingServletRequestParameterException;
import org.springframework.web.servlet.resource.NoResourceFoundException;
import tools.jackson.core.JacksonException;

/** Translates any exception into the error response for the client. */
public final class ExceptionTranslator {

  public static final ApiException DEPENDENCY_UNAVAILABLE =
      ApiException.unavailable("the database or Redis is unavailable; retry the request");
  public static final ApiException OVERLOADED =
      ApiException.unavailable("the service is overloaded; retry the request");

  private static final Logger log = LoggerFactory.getLogger(ExceptionTranslator.class);

  private ExceptionTranslator() {}

  public static ApiException translate(Throwable failure) {
    for (var cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof ApiException problem) {
        return problem;
      }
    }
    return TransientFailureClassifier.getCauseChain(failure)
        .map(ExceptionTranslator::toClientError)
        .filter(Objects::nonNull)
        .findFirst()
        .or(() ->
            TransientFailureClassifier.isTransient(failure)
                ? Optional.of(DEPENDENCY_UNAVAILABLE)
                : Optional.empty())
        .orElseGet(() -> {
          log.error("A request failed", failure);
          return ApiException.of(
              500, "internal", "the request failed; the service's log has the cause");
        });
  }

  /** An error whose code is the status name, such as {@code method_not_allowed}. */
  public static ApiException fromStatus(int status, @Nullable String detail) {
    var known = Objects.requireNonNullElse(HttpStatus.resolve(status), HttpStatus.BAD_REQUEST);
    var text = Objects.requireNonNullElse(detail, known.getReasonPhrase());
    return switch (status) {
      case 400 -> ApiException.malformed(text);
      case 413 -> ApiException.tooLarge(text);
      case 503 -> ApiException.unavailable(text);
      default -> ApiException.of(status, known.name().toLowerCase(Locale.ROOT), text);
    };
  }

  private static @Nullable ApiException toClientError(Throwable failure) {
    return switch (failure) {
      case InvalidFieldException invalid -> ApiException.invalid(invalid.field(), invalid.rule());
      case HttpMessageNotReadableException unreadable ->
          unreadable.getCause() instanceof JacksonException json
              ? JsonExceptionTranslator.translate(json)
              : JsonExceptionTranslator.MISSING_BODY;
      case TypeMismatchException mismatch ->
          ApiException.invalid(
              String.valueOf(mismatch.getPropertyName()),
              JsonExceptionTranslator.describeExpectedType(mismatch.getRequiredType()));
      case MissingServletRequestParameterException missing ->
          ApiException.invalid(missing.getParameterName(), "is required");
      case HttpMediaTypeNotSupportedException unsupported ->
          fromStatus(
              415,
              unsupported.getSupportedMediaTypes().stream()
                  .map(Object::toString)
                  .distinct()
                  .collect(joining(" or ", "Content-Type must be ", "")));
      case UnsupportedCharsetException _, IllegalCharsetNameException _ ->
          ApiException.invalid(
              "Content-Type",
              "names a charset that is not known; use one such as utf-8, utf-16 or windows-1252");
      case NoResourceFoundException missing ->
          ApiException.notFound("path", "/" + missing.getResourcePath());
      case ErrorResponse error ->
          fromStatus(error.getStatusCode().value(), error.getBody().getDetail());
      case HttpException http -> fromStatus(http.getCode(), http.getReason());
      default -> null;
    };
  }
}
