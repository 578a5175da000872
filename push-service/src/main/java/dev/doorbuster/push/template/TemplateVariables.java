package dev.doorbuster.push.template;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Per-message variables, which can be computed lazily when a template references them. */
public interface TemplateVariables {
  @Nullable Object get(String name);

  static TemplateVariables of(@Nullable Map<String, Object> values) {
    return name -> values == null ? null : values.get(name);
  }
}
