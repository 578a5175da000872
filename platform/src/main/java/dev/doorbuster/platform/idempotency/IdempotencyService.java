package dev.doorbuster.platform.idempotency;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.doorbuster.platform.batch.ItemResult;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.Assert;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * Stores an idempotency key in the same transaction as its effect. Of two concurrent requests, the
 * later fails on the primary key, is retried, and returns the first one's resource. Only the
 * resource id is stored, so the table holds no personal data.
 */
@Component
public class IdempotencyService {

  private static final ApiException KEY_REUSED =
      ApiException.unprocessable(
          "idempotency_key_reused", "this Idempotency-Key was used with another body");

  private record KeyRecord(long bodyHash, String resourceId) {}

  private final JdbcTemplate jdbc;
  private final ObjectWriter canonicalWriter;
  private final Clock clock;

  IdempotencyService(JdbcTemplate jdbc, JsonMapper json, Clock clock) {
    this.jdbc = jdbc;
    this.canonicalWriter = json.writer().with(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);
    this.clock = clock;
  }

  /** Returns the resource id from {@code create}, or from the first request with this key. */
  public String executeIdempotently(IdempotencyKey key, Object body, Supplier<String> create) {
    return executeIdempotently(List.of(key), Function.identity(), _ -> body, _ -> create.get())
        .getFirst()
        .getOrThrow();
  }

  /** The batch variant, in two statements. A rejected command does not consume its key. */
  public <C> List<ItemResult<String>> executeIdempotently(
      List<C> commands,
      Function<C, IdempotencyKey> key,
      Function<C, Object> body,
      Function<C, String> create) {
    Assert.state(TransactionSynchronizationManager.isActualTransactionActive(), "no transaction");
    var sha = DigestUtils.getSha256Digest();
    var ids = commands.stream().map(command -> hashKey(key.apply(command), sha)).toList();
    var records = findRecords(ids);
    var now = JdbcSupport.toDateTime(clock.instant());
    var rows = new ArrayList<Object[]>();
    var results = new ArrayList<ItemResult<String>>(commands.size());
    for (int i = 0; i < commands.size(); i++) {
      var command = commands.get(i);
      long bodyHash =
          ByteBuffer.wrap(sha.digest(canonicalWriter.writeValueAsBytes(body.apply(command))))
              .getLong();
      var existing = records.get(ids.get(i));
      if (existing != null) {
        results.add(
            existing.bodyHash == bodyHash
                ? ItemResult.success(existing.resourceId)
                : ItemResult.failure(KEY_REUSED));
        continue;
      }
      var result = ItemResult.of(() -> create.apply(command));
      if (result instanceof ItemResult.Success<String>(var resourceId)) {
        records.put(ids.get(i), new KeyRecord(bodyHash, resourceId));
        rows.add(new Object[] {Uuids.toBytes(ids.get(i)), bodyHash, resourceId, now});
      }
      results.add(result);
    }
    if (!rows.isEmpty()) {
      jdbc.batchUpdate("INSERT INTO idempotency_key VALUES (?, ?, ?, ?)", rows);
    }
    return results;
  }

  private Map<UUID, KeyRecord> findRecords(List<UUID> ids) {
    var records = new HashMap<UUID, KeyRecord>();
    if (!ids.isEmpty()) {
      RowCallbackHandler collect =
          row ->
              records.put(
                  Uuids.fromBytes(row.getBytes(1)),
                  new KeyRecord(row.getLong(2), row.getString(3)));
      jdbc.query(
          "SELECT id, body_hash, resource_id FROM idempotency_key WHERE id IN (%s)"
              .formatted(JdbcSupport.placeholders(ids.size())),
          collect,
          ids.stream().map(Uuids::toBytes).toArray());
    }
    return records;
  }

  private static UUID hashKey(IdempotencyKey key, MessageDigest sha) {
    var hash = ByteBuffer.wrap(sha.digest((key.path() + " " + key.value()).getBytes(UTF_8)));
    return new UUID(hash.getLong(), hash.getLong());
  }
}
