package dev.doorbuster.stats.segment;

import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.stats.activity.store.ActivityEvent;
import dev.doorbuster.stats.activity.store.ActivityQueryService.ActivityFilter;
import dev.doorbuster.stats.calendar.BusinessCalendar;
import dev.doorbuster.stats.calendar.DayRange;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Parses a segment expression, and rejects one that exceeds the limits before it is evaluated. */
final class ExpressionParser {

  private static final int MAX_TERMS = 1000;
  private static final int MAX_DAYS = 10 * DayRange.MAX_DAYS;
  private static final Set<String> EVENT_FIELDS = Set.of("event", "from", "to", "on");
  private static final Set<String> OPERATORS = Set.of("and", "or", "xor", "not", "online");

  private int termCount;
  private int dayCount;

  private ExpressionParser() {}

  static Expression parseExpression(@Nullable JsonNode json) {
    return new ExpressionParser()
        .parseTerm("expression", Validation.requirePresent("expression", json));
  }

  private Expression parseTerm(String path, JsonNode json) {
    if (++termCount > MAX_TERMS) {
      throw DayRange.createLimitError("expression exceeds the limit of " + MAX_TERMS + " terms");
    }
    if (!json.isObject() || json.isEmpty()) {
      throw ApiException.invalid(path, "must be an object with event, online, and, or, xor or not");
    }
    var names = json.propertyNames();
    for (var name : names) {
      if (!EVENT_FIELDS.contains(name) && !OPERATORS.contains(name)) {
        throw ApiException.invalid(
            path + "." + name,
            "is not known; the operators are and, or, xor, not and online, and an event has"
                + " event, from, to and on");
      }
    }
    if (EVENT_FIELDS.containsAll(names)) {
      return parseActivity(path + ".", json);
    }
    if (names.size() > 1) {
      throw ApiException.invalid(
          path, "has " + String.join(", ", names) + ", but an operator must be the only field");
    }
    var name = names.iterator().next();
    return parseOperator(name, path + "." + name, json.get(name));
  }

  private Expression parseOperator(String name, String path, JsonNode operand) {
    return switch (name) {
      case "and" -> new Expression.And(parseTerms(path, operand));
      case "or" -> new Expression.Or(parseTerms(path, operand));
      case "xor" -> new Expression.Xor(parseTerms(path, operand));
      case "not" -> new Expression.Not(parseTerm(path, operand));
      default -> {
        if (!operand.isBoolean()) {
          throw ApiException.invalid(path, "must be true or false");
        }
        var online = new Expression.Online();
        yield operand.booleanValue() ? online : new Expression.Not(online);
      }
    };
  }

  private List<Expression> parseTerms(String path, JsonNode json) {
    if (!json.isArray() || json.isEmpty()) {
      throw ApiException.invalid(path, "must be an array of at least one expression");
    }
    return IntStream.range(0, json.size())
        .mapToObj(i -> parseTerm(path + "[" + i + "]", json.get(i)))
        .toList();
  }

  private Expression parseActivity(String path, JsonNode json) {
    var event = Objects.requireNonNullElse(readText(path, json, "event"), ActivityEvent.ACTIVE);
    var on = Objects.requireNonNullElse(readText(path, json, "on"), "any");
    if (!on.equals("any") && !on.equals("every")) {
      throw ApiException.invalid(path + "on", "must be any or every, not " + on);
    }
    var range =
        DayRange.createValidated(path, readDay(path, json, "from"), readDay(path, json, "to"));
    dayCount += range.countDays();
    if (dayCount > MAX_DAYS) {
      throw DayRange.createLimitError(
          "expression exceeds the limit of " + MAX_DAYS + " days in total");
    }
    return new Expression.Activity(
        new ActivityFilter(Validation.requireId(path + "event", event), range, on.equals("every")));
  }

  private static LocalDate readDay(String path, JsonNode json, String field) {
    return BusinessCalendar.parseDay(
        path + field, Validation.requirePresent(path + field, readText(path, json, field)));
  }

  private static @Nullable String readText(String path, JsonNode json, String field) {
    if (!json.hasNonNull(field)) {
      return null;
    }
    return json.get(field)
        .stringValueOpt()
        .orElseThrow(() -> ApiException.invalid(path + field, "must be a string"));
  }
}
