package dev.doorbuster.platform.imports;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.type.TypeReference;

/** The fields of an import and the headers that select them, loaded from a YAML resource. */
public final class ColumnMapping {

  private static final Pattern PUNCTUATION = Pattern.compile("[\\s\\p{Z}\\p{Cf}\\p{Pd}_.:*$()?]");
  private static final Pattern WORD_BOUNDARY =
      Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})");

  /**
   * The content of the resource.
   *
   * @param headers the alternative headers of each field, in order of precedence
   * @param rules the patterns for other headers; the first that matches applies
   */
  record Definition(Map<String, List<String>> headers, @Nullable List<Rule> rules) {}

  /** Maps any number of columns to {@code field}; a null field leaves them unmapped. */
  record Rule(@Nullable String field, Pattern pattern) {}

  /** Among the columns that match one field, the one with the lowest {@code rank} is used. */
  record Match(String field, int rank) {}

  private final Definition definition;
  private final List<Rule> rules;
  private final List<List<String>> required;
  private final Map<String, Match> matchesByHeader = new HashMap<>();

  private ColumnMapping(Definition definition, List<List<String>> required) {
    this.definition = definition;
    this.rules = definition.rules == null ? List.of() : definition.rules;
    this.required = required;
    definition.headers.forEach((field, headers) -> {
      matchesByHeader.put(normalize(field), new Match(field, 0));
      for (int i = 0; i < headers.size(); i++) {
        matchesByHeader.putIfAbsent(normalize(headers.get(i)), new Match(field, i + 1));
      }
    });
  }

  /** Loads the resource {@code imports/NAME.yaml}. */
  public static ColumnMapping load(String name) {
    return new ColumnMapping(YamlResources.load(name, new TypeReference<>() {}), List.of());
  }

  /** Returns a mapping that also requires a column for at least one of {@code fields}. */
  public ColumnMapping require(String... fields) {
    var groups = new ArrayList<>(required);
    groups.add(List.of(fields));
    return new ColumnMapping(definition, groups);
  }

  /** Returns the lower-case words of {@code header}, separated by single spaces. */
  public static String splitWords(String header) {
    var composed = Normalizer.normalize(header, Normalizer.Form.NFKC);
    return WORD_BOUNDARY.matcher(composed).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
  }

  /** Returns the key by which headers are compared: without case, spaces or punctuation. */
  static String normalize(String header) {
    var composed = Normalizer.normalize(header, Normalizer.Form.NFKC);
    return PUNCTUATION.matcher(composed).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /** An import with an {@code attributes} field keeps unmapped columns; any other ignores them. */
  boolean hasAttributes() {
    return definition.headers.containsKey("attributes");
  }

  Set<String> getFields() {
    var fields = new LinkedHashSet<>(definition.headers.keySet());
    rules.stream().flatMap(rule -> Optional.ofNullable(rule.field).stream()).forEach(fields::add);
    return fields;
  }

  boolean isRepeatable(String field) {
    return rules.stream().anyMatch(rule -> field.equals(rule.field));
  }

  @Nullable Match findMatch(String normalizedHeader) {
    return matchesByHeader.get(normalizedHeader);
  }

  Optional<String> findFieldByRule(String header) {
    var words = splitWords(header);
    return rules.stream()
        .filter(rule -> rule.pattern.matcher(words).find())
        .findFirst()
        .map(Rule::field);
  }

  /** Names the required fields that are not in {@code found}. */
  Optional<String> describeMissingFields(Collection<String> found) {
    return required.stream()
        .filter(group -> group.stream().noneMatch(found::contains))
        .map(group -> String.join(" or ", group))
        .reduce((first, second) -> first + "; " + second);
  }
}
