package dev.doorbuster.platform.imports;

import org.jspecify.annotations.Nullable;

/**
 * How one column of a file is read.
 *
 * @param field null if the column is ignored, and {@code attributes.NAME} for an attribute
 * @param explicit whether the request, and not the mapping, determined {@code field}
 */
public record ImportColumn(int index, String header, @Nullable String field, boolean explicit) {

  static final String ATTRIBUTE_PREFIX = "attributes.";

  public @Nullable String getAttributeName() {
    return field != null && field.startsWith(ATTRIBUTE_PREFIX)
        ? field.substring(ATTRIBUTE_PREFIX.length())
        : null;
  }
}
