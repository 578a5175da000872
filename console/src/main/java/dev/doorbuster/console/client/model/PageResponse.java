package dev.doorbuster.console.client.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of a list. {@code next} is the cursor of the following page, or null on the last. */
public record PageResponse<T>(List<T> items, @Nullable String next) {
  public static <T> PageResponse<T> of(List<T> items) {
    return new PageResponse<>(items, null);
  }
}
