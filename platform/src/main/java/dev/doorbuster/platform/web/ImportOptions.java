package dev.doorbuster.platform.web;

import dev.doorbuster.platform.error.ApiException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The handler parameter for the query parameters that all imports share.
 *
 * @param headersByField the values of the {@code column.FIELD} parameters
 */
public record ImportOptions(
    boolean dryRun,
    Map<String, List<String>> headersByField,
    List<String> ignoredHeaders,
    List<String> attributeHeaders,
    @Nullable String sheet) {

  private static final String COLUMN_PREFIX = "column.";

  public static ImportOptions from(Map<String, String[]> parameters) {
    var headersByField = new LinkedHashMap<String, List<String>>();
    parameters.forEach((name, values) -> {
      if (name.startsWith(COLUMN_PREFIX)) {
        headersByField.put(name.substring(COLUMN_PREFIX.length()), List.of(values));
      } else if (!name.equals("dryRun") && name.matches("(?i)dry[_-]?run")) {
        // Ignoring it would store the file.
        throw ApiException.of(400, "unknown_parameter", name + " must be spelled dryRun");
      }
    });
    return new ImportOptions(
        parseDryRun(getValues(parameters, "dryRun")),
        headersByField,
        getValues(parameters, "ignore"),
        getValues(parameters, "attribute"),
        getValues(parameters, "sheet").stream().findFirst().orElse(null));
  }

  private static boolean parseDryRun(List<String> values) {
    return switch (String.join(",", values)) {
      case "true" -> true;
      case "false" -> false;
      case String _ when values.isEmpty() -> false;
      default -> throw ApiException.invalid("dryRun", "must be true or false");
    };
  }

  private static List<String> getValues(Map<String, String[]> parameters, String name) {
    return List.of(parameters.getOrDefault(name, new String[0]));
  }
}
