package dev.doorbuster.platform.error;

import static java.util.stream.Collectors.joining;

import dev.doorbuster.events.validation.InvalidFieldException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Translates a Jackson exception into a client error that names the field by its path. */
public final class JsonExceptionTranslator {

  public static final ApiException MISSING_BODY =
      ApiException.malformed("the request requires a JSON body");

  private JsonExceptionTranslator() {}

  public static ApiException translate(JacksonException failure) {
    var path = formatPath(failure);
    var field = path.isEmpty() ? "the body" : path;
    if (failure.getCause() instanceof ApiException problem) {
      return problem;
    }
    if (failure.getCause() instanceof InvalidFieldException invalid) {
      return ApiException.invalid(joinPath(path, invalid.field()), invalid.rule());
    }
    return switch (failure) {
      case UnrecognizedPropertyException _ ->
          ApiException.of(400, "unknown_field", field + " is not a field of this request");
      case InputCoercionException _ -> ApiException.invalid(field, "is out of range");
      case MismatchedInputException mismatch ->
          ApiException.invalid(field, describeExpectedType(mismatch.getTargetType()));
      case StreamConstraintsException _ -> translateLimitViolation(failure.getOriginalMessage());
      default ->
          ApiException.malformed("the body is not valid JSON: " + failure.getOriginalMessage());
    };
  }

  /** Removes the name of Jackson's internal setting from {@code message}. */
  private static ApiException translateLimitViolation(String message) {
    var detail = "the body exceeds a limit: " + message.replaceFirst(", from `.*`", "");
    return message.contains("getMaxTokenCount")
        ? ApiException.tooLarge(detail)
        : ApiException.malformed(detail);
  }

  static String describeExpectedType(@Nullable Class<?> declared) {
    var type = declared == null ? Object.class : ClassUtils.resolvePrimitiveIfNecessary(declared);
    if (type.isEnum()) {
      return Arrays.stream(type.getEnumConstants())
          .map(constant -> ((Enum<?>) constant).name().toLowerCase(Locale.ROOT))
          .collect(joining(", ", "must be one of ", ""));
    }
    if (type == Instant.class) {
      return "must be an RFC 3339 instant with an offset, such as 2030-01-31T12:00:00Z";
    }
    if (type == LocalDate.class) {
      return "must be a day, written as YYYY-MM-DD";
    }
    if (type == Integer.class || type == Long.class) {
      return "must be a whole number";
    }
    if (Number.class.isAssignableFrom(type)) {
      return "must be a number";
    }
    if (type == Boolean.class) {
      return "must be true or false";
    }
    if (type == String.class) {
      return "must be text";
    }
    if (type == UUID.class) {
      return "must be a UUID";
    }
    return type.isArray() || Collection.class.isAssignableFrom(type)
        ? "must be an array"
        : "has the wrong type";
  }

  private static String formatPath(JacksonException failure) {
    var path = "";
    for (var segment : failure.getPath()) {
      var name = segment.getPropertyName();
      path = joinPath(path, name != null ? name : "[" + segment.getIndex() + "]");
    }
    return path;
  }

  private static String joinPath(String path, String segment) {
    return path.isEmpty() || segment.isEmpty() || segment.startsWith("[")
        ? path + segment
        : path + "." + segment;
  }
}
