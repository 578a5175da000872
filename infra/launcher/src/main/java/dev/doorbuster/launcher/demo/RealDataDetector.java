package dev.doorbuster.launcher.demo;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Finds data that no demo generated. The ids of the demo's sales and users start with a prefix. */
record RealDataDetector(DemoApi api) {
  private static final String DEMO_ID_PREFIX = "demo-";

  /** The complement of an event that has no users is every user with any activity. */
  private static final Map<String, Object> ALL_USERS_SEGMENT =
      Map.of(
          "expression",
          Map.of(
              "not",
              Map.of("event", "demo-unused-event", "from", "2020-01-01", "to", "2020-01-01")));

  /** Returns the kinds of real data in the system, such as {@code orders}. */
  List<String> findRealDataKinds() {
    var kinds = new ArrayList<String>();
    if (hasRealId("/v1/sales", api.seckill()::get, "/id")) {
      kinds.add("sales");
    }
    if (hasRealId("/v1/orders", api.order()::get, "/userId")) {
      kinds.add("orders");
    }
    if (hasRealId("/v1/contacts", api.push()::get, "/userId")) {
      kinds.add("contacts");
    }
    if (hasRealId("/v1/deliveries", api.push()::get, "/userId")) {
      kinds.add("messages");
    }
    if (hasRealId("/v1/segments/members", path -> api.stats().post(path, ALL_USERS_SEGMENT), "")) {
      kinds.add("statistics");
    }
    return kinds;
  }

  /** Stops at the first real id, so it reads at most one page more than the demo's items. */
  private static boolean hasRealId(
      String listPath, Function<String, JsonNode> readPage, String idPointer) {
    var firstPagePath = listPath + "?limit=1000";
    var page = readPage.apply(firstPagePath);
    while (page.path("items")
        .valueStream()
        .allMatch(item -> item.at(idPointer).asString("").startsWith(DEMO_ID_PREFIX))) {
      if (!page.hasNonNull("next")) {
        return false;
      }
      page = readPage.apply(firstPagePath + "&after=" + page.path("next").asString());
    }
    return true;
  }
}
