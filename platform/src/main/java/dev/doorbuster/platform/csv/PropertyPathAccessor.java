package dev.doorbuster.platform.csv;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.util.ReflectionUtils;

/** A path such as {@code shipTo.name} or {@code items.sku} through records and lists of them. */
final class PropertyPathAccessor {

  private final List<Method> accessors = new ArrayList<>();

  PropertyPathAccessor(Class<?> root, String path) {
    Class<?> type = root;
    for (var name : path.split("\\.", -1)) {
      var accessor = ReflectionUtils.findMethod(type, name);
      if (accessor == null) {
        throw new IllegalArgumentException(root.getSimpleName() + " has no field " + path);
      }
      ReflectionUtils.makeAccessible(accessor);
      accessors.add(accessor);
      var result = ResolvableType.forMethodReturnType(accessor);
      boolean isCollection = Collection.class.isAssignableFrom(result.toClass());
      type = (isCollection ? result.asCollection().getGeneric() : result).toClass();
    }
  }

  String getText(Object row) {
    return resolve(row, 0);
  }

  private String resolve(@Nullable Object value, int depth) {
    if (value == null || depth == accessors.size()) {
      return format(value);
    }
    if (value instanceof Collection<?> values) {
      return values.stream().map(element -> resolve(element, depth)).collect(joining(";"));
    }
    return resolve(ReflectionUtils.invokeMethod(accessors.get(depth), value), depth + 1);
  }

  /** Formats a value as in JSON, joining the elements of a list with semicolons. */
  static String format(@Nullable Object value) {
    return switch (value) {
      case null -> "";
      case Enum<?> constant -> constant.name().toLowerCase(Locale.ROOT);
      case Collection<?> values ->
          values.stream().map(PropertyPathAccessor::format).collect(joining(";"));
      default -> value.toString();
    };
  }
}
