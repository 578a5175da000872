package dev.doorbuster.push.template;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An attribute such as {@code no}, which prints as it is but is false in a section. */
record FalsyAttribute(String text) {

  /** Imported attributes are text, so a boolean column arrives as one of these. */
  private static final List<String> FALSE_VALUES = List.of("false", "no", "0");

  /** Wraps {@code value}, or each value of a map, if it means false. */
  static @Nullable Object wrapIfFalse(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      var wrapped = new LinkedHashMap<Object, @Nullable Object>();
      map.forEach((key, nested) -> wrapped.put(key, wrapIfFalse(nested)));
      return wrapped;
    }
    return (value instanceof String || value instanceof Integer)
            && FALSE_VALUES.stream().anyMatch(value.toString()::equalsIgnoreCase)
        ? new FalsyAttribute(value.toString())
        : value;
  }

  @Override
  public String toString() {
    return text;
  }
}
