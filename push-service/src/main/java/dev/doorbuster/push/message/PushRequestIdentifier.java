package dev.doorbuster.push.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.doorbuster.events.Event;
import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Derives delivery ids from the identity of a push request: its {@code source} and {@code id}. */
@Component
public class PushRequestIdentifier {

  private final JdbcTemplate jdbc;

  PushRequestIdentifier(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  /**
   * Returns the distinct {@code events} by id, in order. It omits an event for which release 0.1.0
   * stored a delivery, under an id without the source.
   *
   * @param nameOf returns a name that contains the event's {@code id} but not its {@code source}
   */
  public <E extends Event<?>> Map<UUID, E> assignIds(List<E> events, Function<E, String> nameOf) {
    var storedIds = findStoredIds(events.stream().map(event -> toId(nameOf.apply(event))).toList());
    var eventsById = new LinkedHashMap<UUID, E>();
    for (var event : events) {
      var name = nameOf.apply(event);
      if (storedIds.isEmpty() || !storedIds.contains(toId(name))) {
        // A name cannot start with a space, and the length delimits the source.
        eventsById.putIfAbsent(
            toId(" " + event.source().length() + " " + event.source() + name), event);
      }
    }
    return eventsById;
  }

  public static UUID toId(String name) {
    return UUID.nameUUIDFromBytes(name.getBytes(UTF_8));
  }

  private Set<UUID> findStoredIds(List<UUID> ids) {
    if (ids.isEmpty()) {
      return Set.of();
    }
    // The condition on origin stops MariaDB from scanning the whole index as a covering one.

    return Set.copyOf(
        jdbc.query(
            "SELECT source_id FROM delivery /*! FORCE INDEX (delivery_by_source) */ WHERE source_id IN (%s) AND origin <> 'CAMPAIGN'"
                .formatted(JdbcSupport.placeholders(ids.size())),
            (row, _) -> Uuids.fromBytes(row.getBytes(1)),
            ids.stream().map(Uuids::toBytes).toArray()));
  }
}
