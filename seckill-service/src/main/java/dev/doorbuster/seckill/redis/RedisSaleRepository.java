package dev.doorbuster.seckill.redis;

import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Component;

/** Read-only access to a sale's Redis keys. */
@Component
public class RedisSaleRepository {

  private final StringRedisTemplate redis;
  private final SaleScript inspectScript;
  private final SaleScript rangeScript;

  RedisSaleRepository(StringRedisTemplate redis) {
    this.redis = redis;
    this.inspectScript = new SaleScript(redis, "inspect");
    this.rangeScript = new SaleScript(redis, "range");
  }

  public RedisSaleState getState(SaleSnapshot sale) {
    var response = inspectScript.execute(sale, List.of());
    var fields = new HashMap<String, String>();
    for (var pairs = ((List<?>) response.get(2)).iterator(); pairs.hasNext(); ) {
      fields.put((String) pairs.next(), (String) pairs.next());
    }
    return new RedisSaleState((Long) response.get(0), (Long) response.get(1), fields);
  }

  /** Returns the entrants' entries, as admitted. Any of them may have been persisted since. */
  public List<QueuedEntry> findAdmitted(SaleSnapshot sale, List<String> entrantIds) {
    var records =
        redis.<String, String>opsForHash().multiGet(SaleKeys.of(sale).entrants(), entrantIds);
    var entries = new ArrayList<QueuedEntry>();
    for (int i = 0; i < entrantIds.size(); i++) {
      var entry = parseEntrant(entrantIds.get(i), records.get(i));
      if (entry != null) {
        entries.add(entry);
      }
    }
    return entries;
  }

  /** Returns the queued entries adjacent to {@code position}, oldest first. */
  public List<QueuedEntry> findQueued(SaleSnapshot sale, long position, int limit, boolean before) {
    return parseEntries(
        rangeScript.execute(
            sale, List.of(Long.toString(position), Integer.toString(limit), before ? "1" : "0")));
  }

  public static @Nullable QueuedEntry parseEntrant(String entrantId, @Nullable String record) {
    return record == null || record.isEmpty()
        ? null
        : QueuedEntry.parse(record, entrantId, EntryDetails.NONE);
  }

  static List<QueuedEntry> parseEntries(List<?> elements) {
    return elements.stream().map(element -> QueuedEntry.parse((String) element)).toList();
  }
}
