package dev.doorbuster.console.web;

import dev.doorbuster.console.format.TextFormatter;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** An option of a select field, or a navigation tab. */
public record Choice(String value, String label) {
  /** {@code pairs} alternates values and labels. */
  public static List<Choice> fromPairs(String... pairs) {
    return Stream.of(pairs)
        .gather(Gatherers.windowFixed(2))
        .map(pair -> new Choice(pair.getFirst(), pair.getLast()))
        .toList();
  }

  /** Derives each label from an API enum value. The empty string is labelled "Any". */
  public static List<Choice> fromApiNames(String... names) {
    return Stream.of(names)
        .map(name -> new Choice(name, name.isEmpty() ? "Any" : TextFormatter.formatLabel(name)))
        .toList();
  }
}
