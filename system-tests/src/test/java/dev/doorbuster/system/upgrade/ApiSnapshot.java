package dev.doorbuster.system.upgrade;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.testkit.Endpoint;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Captures API responses, and later asserts that every captured field has the same value. Objects
 * may gain fields, which is a compatible change; arrays must keep their size and order.
 */
final class ApiSnapshot {

  private final Map<String, Supplier<JsonNode>> queries = new LinkedHashMap<>();
  private final Map<String, JsonNode> capturedBodies = new LinkedHashMap<>();

  /** Registers a GET of each of {@code paths}, which must respond with status 200. */
  void registerPaths(Endpoint service, String... paths) {
    for (String path : paths) {
      register(path, () -> service.admin().get(path).expectStatus(200).getJson());
    }
  }

  /** Registers {@code query}, ignoring {@code ignoredFields} at any depth of its result. */
  void register(String name, Supplier<JsonNode> query, String... ignoredFields) {
    assertThat(queries).doesNotContainKey(name);
    queries.put(
        name,
        () -> {
          JsonNode body = query.get();
          for (String field : ignoredFields) {
            body.findParents(field).forEach(parent -> ((ObjectNode) parent).remove(field));
          }
          return body;
        });
  }

  void capture() {
    queries.forEach((name, query) -> capturedBodies.put(name, query.get()));
  }

  /** Polls, because a sale's Redis state is rebuilt asynchronously after a start or a flush. */
  void assertUnchanged() {
    waitUntil(() ->
        assertThat(
                capturedBodies.entrySet().stream()
                    .flatMap(body ->
                        findDifferences(
                            body.getKey() + " ",
                            body.getValue(),
                            queries.get(body.getKey()).get())))
            .isEmpty());
  }

  private static Stream<String> findDifferences(String path, JsonNode expected, JsonNode actual) {
    if (expected.isObject() && actual.isObject()) {
      return expected.propertyNames().stream()
          .flatMap(field ->
              findDifferences(path + "." + field, expected.get(field), actual.path(field)));
    }
    if (expected.isArray() && actual.isArray() && expected.size() == actual.size()) {
      return IntStream.range(0, expected.size())
          .boxed()
          .flatMap(index ->
              findDifferences(path + "[" + index + "]", expected.get(index), actual.get(index)));
    }
    return expected.equals(actual)
        ? Stream.empty()
        : Stream.of("%s: expected <%s> but was <%s>".formatted(path, expected, actual));
  }
}
