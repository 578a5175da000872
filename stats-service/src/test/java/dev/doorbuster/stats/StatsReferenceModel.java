package dev.doorbuster.stats;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** Computes expected results with hash sets, independently of the service's code. */
final class StatsReferenceModel {

  /** Users whose activity from other tests is never deleted. */
  final Set<String> existingUsers = new HashSet<>();

  final Set<String> hidden = new HashSet<>();
  final Set<String> online = new HashSet<>();
  private final Map<String, Set<String>> byEventAndDay = new HashMap<>();

  void recordActivity(String event, LocalDate day, Collection<String> users) {
    byEventAndDay.computeIfAbsent(event + day, _ -> new HashSet<>()).addAll(users);
    if (day.equals(StatsTestFixture.TODAY)) {
      users.forEach(hidden::remove);
    }
  }

  void deleteActivity(String event, LocalDate day) {
    byEventAndDay.remove(event + day);
  }

  void eraseUser(String user) {
    hidden.add(user);
    online.remove(user);
  }

  /** Copies what the database stores, which excludes presence. */
  StatsReferenceModel copyDurableState() {
    var copy = new StatsReferenceModel();
    copy.existingUsers.addAll(existingUsers);
    copy.hidden.addAll(hidden);
    byEventAndDay.forEach((key, users) -> copy.byEventAndDay.put(key, new HashSet<>(users)));
    return copy;
  }

  List<String> listMembers(JsonNode expression) {
    return evaluateExpression(expression).stream()
        .filter(user -> !hidden.contains(user))
        .sorted()
        .toList();
  }

  private Set<String> evaluateExpression(JsonNode expression) {
    if (expression.has("event")) {
      var event = expression.get("event").stringValue();
      var days =
          listDays(
              LocalDate.parse(expression.get("from").stringValue()),
              LocalDate.parse(expression.get("to").stringValue()));
      var users = computeUnion(event, days);
      if (expression.get("on").stringValue().equals("every")) {
        days.forEach(day -> users.retainAll(computeUnion(event, List.of(day))));
      }
      return users;
    }
    var operator = expression.propertyNames().iterator().next();
    if (operator.equals("online")) {
      return online;
    }
    var terms =
        operator.equals("not")
            ? List.of(evaluateExpression(expression.get("not")))
            : expression.get(operator).valueStream().map(this::evaluateExpression).toList();
    var users = new HashSet<>(existingUsers);
    byEventAndDay.values().forEach(users::addAll);
    users.removeIf(user -> {
      long matchCount = terms.stream().filter(term -> term.contains(user)).count();
      return switch (operator) {
        case "and" -> matchCount < terms.size();
        case "or" -> matchCount == 0;
        case "xor" -> matchCount % 2 == 0;
        default -> matchCount > 0;
      };
    });
    return users;
  }

  Map<String, Object> computeActiveUsers(
      String event, LocalDate from, LocalDate to, String granularity) {
    var items = new ArrayList<Object>();
    groupByPeriod(from, to, granularity)
        .forEach((period, days) ->
            items.add(Map.of("period", period, "count", computeUnion(event, days).size())));
    return Map.of("items", items, "distinct", computeUnion(event, listDays(from, to)).size());
  }

  Map<String, Object> computeRetention(
      String startEvent,
      String returnEvent,
      LocalDate from,
      LocalDate to,
      String granularity,
      int periodCount) {
    var returnPeriods = groupByPeriod(from.minusYears(1), StatsTestFixture.TODAY, granularity);
    var items = new ArrayList<Object>();
    groupByPeriod(from, to, granularity)
        .forEach((period, days) -> {
          var cohort = computeUnion(startEvent, days);
          var returned =
              returnPeriods.tailMap(period).values().stream()
                  .limit(periodCount)
                  .map(returnDays ->
                      computeUnion(returnEvent, returnDays).stream()
                          .filter(cohort::contains)
                          .count());
          items.add(Map.of("period", period, "size", cohort.size(), "returned", returned.toList()));
        });
    return Map.of("items", items);
  }

  private Set<String> computeUnion(String event, List<LocalDate> days) {
    return days.stream()
        .flatMap(day -> byEventAndDay.getOrDefault(event + day, Set.of()).stream())
        .collect(toCollection(HashSet::new));
  }

  private static List<LocalDate> listDays(LocalDate from, LocalDate to) {
    return from.datesUntil(to.plusDays(1)).toList();
  }

  private static NavigableMap<String, List<LocalDate>> groupByPeriod(
      LocalDate from, LocalDate to, String granularity) {
    return new TreeMap<>(
        listDays(from, to).stream().collect(groupingBy(day -> formatPeriod(day, granularity))));
  }

  private static String formatPeriod(LocalDate day, String granularity) {
    return switch (granularity) {
      case "week" ->
          "%d-W%02d"
              .formatted(
                  day.get(IsoFields.WEEK_BASED_YEAR), day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
      case "month" -> "%d-%02d".formatted(day.getYear(), day.getMonthValue());
      case "year" -> Integer.toString(day.getYear());
      default -> day.toString();
    };
  }
}
