package dev.doorbuster.system;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.system.fixture.RunningSystem;
import dev.doorbuster.system.fixture.ShopClient;
import dev.doorbuster.testkit.Endpoint;
import dev.doorbuster.testkit.TestHttpClient;
import dev.doorbuster.testkit.TestResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Requests every route as every principal, and verifies the statuses against {@code access.txt}.
 */
class AccessTest {

  private static final String BUYER_ID = ShopClient.generateId("buyer");
  private static final Set<Integer> AUTH_ERROR_STATUSES = Set.of(401, 403);
  private static String saleId;
  private static String orderId;
  private static String paidOrderId;
  private static String shipmentId;

  private enum Principal {
    ANONYMOUS,
    WRONG_KEY,
    OTHER_BUYER,
    BUYER,
    READER,
    WAREHOUSE,
    SHOP,
    ADMIN
  }

  private record Route(String method, String path, String roleFlags, String body) {

    /**
     * Returns the method and path, without the query string or the path variable names, which
     * differ between services.
     */
    String getSignature() {
      return method + " " + path.replaceFirst("\\?.*", "").replaceAll("\\{[^}]*}", "{}");
    }

    boolean allows(Principal principal) {
      return roleFlags.contains("P")
          || switch (principal) {
            case ANONYMOUS, WRONG_KEY, OTHER_BUYER -> false;
            case BUYER -> roleFlags.contains("B");
            case READER ->
                roleFlags.contains("R") || (method.equals("GET") && path.startsWith("/v1/"));
            case WAREHOUSE -> roleFlags.contains("W");
            case SHOP -> roleFlags.contains("S") || roleFlags.contains("B");
            case ADMIN -> true;
          };
    }
  }

  @BeforeAll
  static void createBuyerOrder() {
    var shop = new ShopClient(RunningSystem.getShared());
    saleId = shop.createOpenSale(1);
    shop.submitEntry(saleId, BUYER_ID).expectStatus(201);
    orderId = shop.awaitOrderId(saleId, BUYER_ID);
    String otherSaleId = shop.createOpenSale(1);
    shop.submitEntry(otherSaleId, BUYER_ID).expectStatus(201);
    paidOrderId = shop.awaitOrderId(otherSaleId, BUYER_ID);
    shop.payOrder(paidOrderId);
    shipmentId =
        waitUntil(() -> shop.listShipments(paidOrderId), shipments -> !shipments.isEmpty())
            .getFirst()
            .get("id")
            .asString();
  }

  @ParameterizedTest
  @ValueSource(strings = {"seckill", "order", "distribution", "push", "stats"})
  void everyRouteAllowsOnlyItsListedPrincipals(String serviceName) throws IOException {
    Endpoint service = RunningSystem.getShared().getEndpoint(serviceName);
    List<Route> routes = new ArrayList<>(readListedRoutes(serviceName));
    List<String> listedSignatures = routes.stream().map(Route::getSignature).toList();
    List<Route> servedRoutes = fetchServedRoutes(service);
    assertThat(servedRoutes).extracting(Route::getSignature).containsAll(listedSignatures);
    servedRoutes.stream()
        .filter(route -> !listedSignatures.contains(route.getSignature()))
        .forEach(routes::add);
    routes.addAll(0, readListedRoutes("every"));

    SoftAssertions.assertSoftly(softly -> {
      for (Route route : routes) {
        for (Principal principal : Principal.values()) {
          assertAccess(
              softly, route, principal, sendRequest(createClient(service, principal), route));
        }
      }
    });
  }

  private static void assertAccess(
      SoftAssertions softly, Route route, Principal principal, TestResponse response) {
    var status = softly.assertThat(response.getStatus()).as("as %s, %s", principal, response);
    if (route.allows(principal)) {
      status.isNotIn(AUTH_ERROR_STATUSES).isLessThan(500);
    } else {
      status.isEqualTo(
          principal == Principal.ANONYMOUS || principal == Principal.WRONG_KEY ? 401 : 403);
    }
  }

  private static TestHttpClient createClient(Endpoint service, Principal principal) {
    return switch (principal) {
      case ANONYMOUS -> service.anonymous();
      case WRONG_KEY -> service.anonymous().bearer(service.keys().buyerSecret());
      case OTHER_BUYER -> service.buyer("someone-else");
      case BUYER -> service.buyer(BUYER_ID);
      case READER -> service.reader();
      case WAREHOUSE -> service.warehouse();
      case SHOP -> service.shop();
      case ADMIN -> service.admin();
    };
  }

  private static TestResponse sendRequest(TestHttpClient client, Route route) {
    String path =
        substitutePlaceholders(route.path()).replaceAll("\\{[^}]*}", UUID.randomUUID().toString());
    if (route.method().equals("GET") || route.method().equals("DELETE")) {
      return client.send(route.method(), path, null);
    }
    boolean isJson = route.body().startsWith("{");
    return client
        .idempotent()
        .contentType(isJson ? "application/json" : route.body())
        .send(route.method(), path, isJson ? substitutePlaceholders(route.body()) : "");
  }

  private static String substitutePlaceholders(String text) {
    return text.replace("{userId}", BUYER_ID)
        .replace("{sale}", saleId)
        .replace("{order}", orderId)
        .replace("{paidOrder}", paidOrderId)
        .replace("{shipment}", shipmentId);
  }

  private static List<Route> readListedRoutes(String service) throws IOException {
    try (var table = AccessTest.class.getResourceAsStream("access.txt")) {
      return new String(table.readAllBytes(), UTF_8)
          .lines()
          .map(line -> line.split(" +", 5))
          .filter(columns -> columns[0].equals(service))
          .map(columns ->
              new Route(columns[2], columns[3], columns[1], columns.length > 4 ? columns[4] : "{}"))
          .toList();
    }
  }

  /** Returns the routes in the service's OpenAPI document, each with no role flags. */
  private static List<Route> fetchServedRoutes(Endpoint service) throws IOException {
    List<String> commonSignatures =
        readListedRoutes("every").stream().map(Route::getSignature).toList();
    return service
        .reader()
        .get("/v3/api-docs")
        .expectStatus(200)
        .getField("paths")
        .properties()
        .stream()
        .flatMap(path ->
            path.getValue().propertyNames().stream()
                .map(
                    method -> new Route(method.toUpperCase(Locale.ROOT), path.getKey(), "-", "{}")))
        .filter(route -> !commonSignatures.contains(route.getSignature()))
        .toList();
  }
}
