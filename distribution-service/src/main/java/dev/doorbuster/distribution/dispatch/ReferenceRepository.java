package dev.doorbuster.distribution.dispatch;

import dev.doorbuster.platform.persistence.Uuids;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Finds shipments by the shop's order reference, which need not be unique, or by order number. */
@Repository
class ReferenceRepository {

  /**
   * The shipments that have one reference.
   *
   * @param shipmentId a cancelled shipment only if there is no other
   */
  record ReferenceMatch(UUID shipmentId, long uncancelledCount) {}

  private final JdbcClient jdbc;

  ReferenceRepository(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /** Matches each of {@code keys} against references, and if that fails, against order numbers. */
  Map<String, ReferenceMatch> findMatches(Collection<String> keys) {
    var matches = selectMatches("reference", keys);
    var unmatchedKeys = keys.stream().filter(key -> !matches.containsKey(key)).toList();
    matches.putAll(selectMatches("order_number", unmatchedKeys));
    return matches;
  }

  private Map<String, ReferenceMatch> selectMatches(String column, Collection<String> keys) {
    var matches = new HashMap<String, ReferenceMatch>();
    if (!keys.isEmpty()) {
      jdbc.sql(
              """
              SELECT %1$s, COALESCE(MIN(CASE WHEN state <> 'CANCELLED' THEN id END), MIN(id)),
                COUNT(CASE WHEN state <> 'CANCELLED' THEN 1 END)
              FROM shipment WHERE %1$s IN (:keys) GROUP BY %1$s
              """
                  .formatted(column))
          .param("keys", keys)
          .query(row -> {
            var match = new ReferenceMatch(Uuids.fromBytes(row.getBytes(2)), row.getLong(3));
            matches.put(row.getString(1), match);
          });
    }
    return matches;
  }
}
