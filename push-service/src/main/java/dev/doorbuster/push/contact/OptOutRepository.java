package dev.doorbuster.push.contact;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.push.recipientkey.RecipientKey;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/**
 * Stores a set of recipient hashes for each channel. A row holds the HMAC of a hash; a row written
 * by release 0.1.0, or during the conversion delay, holds the hash itself until it is converted.
 */
@Repository
class OptOutRepository {

  private static final int CONVERSION_BATCH_SIZE = 1000;

  private record Row(String channel, RecipientHash hash, Instant since) {}

  private final JdbcTemplate jdbc;
  private final RecipientKey key;
  private final Clock clock;

  /** While set, a lookup includes the unkeyed form of each hash, which doubles its cost. */
  private volatile boolean mayHaveUnkeyedRows = true;

  OptOutRepository(JdbcTemplate jdbc, RecipientKey key, Clock clock) {
    this.jdbc = jdbc;
    this.key = key;
    this.clock = clock;
  }

  void insertAll(Channel channel, List<RecipientHash> hashes) {
    var now = clock.instant();
    insertRows(
        hashes.stream().map(hash -> new Row(channel.name(), hash, now)).toList(),
        key.isInUseAt(now));
  }

  /** Deletes the unkeyed form first, which waits for a concurrent conversion of that row. */
  void deleteAll(Channel channel, List<RecipientHash> hashes) {
    var hmac = key.createHmac();
    deleteRows(
        Stream.concat(hashes.stream(), hashes.stream().map(hash -> hash.toKeyed(hmac)))
            .map(hash -> new Row(channel.name(), hash, Instant.EPOCH))
            .toList());
  }

  boolean isEmpty(Channel channel) {
    return selectRows("channel = ? LIMIT 1", channel.name()).isEmpty();
  }

  /** Returns those of {@code hashes} that are stored, each with the time of its insertion. */
  Map<RecipientHash, Instant> findAll(Channel channel, List<RecipientHash> hashes) {
    if (hashes.isEmpty()) {
      return Map.of();
    }
    var hmac = key.createHmac();
    var hashByStoredForm = new HashMap<RecipientHash, RecipientHash>();
    hashes.forEach(hash -> hashByStoredForm.put(hash.toKeyed(hmac), hash));
    if (mayHaveUnkeyedRows) {
      hashes.forEach(hash -> hashByStoredForm.put(hash, hash));
    }
    var condition =
        "channel = ? AND fingerprint IN ("
            + JdbcSupport.placeholders(hashByStoredForm.size())
            + ")";
    var values =
        Stream.concat(
            Stream.of(channel.name()),
            hashByStoredForm.keySet().stream().map(RecipientHash::toBytes));
    return selectRows(condition, values.toArray()).stream()
        .collect(
            toMap(
                row -> requireNonNull(hashByStoredForm.get(row.hash)),
                Row::since,
                BinaryOperator.minBy(Instant::compareTo)));
  }

  /** Replaces some unkeyed rows by their keyed form. Returns whether there were any. */
  @RetryableTransactional
  boolean convertBatch() {
    var rows = selectRows("keyed = FALSE LIMIT " + CONVERSION_BATCH_SIZE + " FOR UPDATE");
    mayHaveUnkeyedRows = !rows.isEmpty();
    insertRows(rows, true);
    deleteRows(rows);
    return !rows.isEmpty();
  }

  private void insertRows(List<Row> rows, boolean keyed) {
    var hmac = key.createHmac();
    JdbcSupport.batchUpdate(
        jdbc,
        """
        INSERT INTO opt_out (channel, fingerprint, since, keyed) VALUES (?, ?, ?, ?)
        ON DUPLICATE KEY UPDATE since = LEAST(since, VALUES(since))\
        """,
        rows,
        (statement, row) -> {
          statement.setString(1, row.channel);
          statement.setBytes(2, (keyed ? row.hash.toKeyed(hmac) : row.hash).toBytes());
          statement.setObject(3, JdbcSupport.toDateTime(row.since));
          statement.setBoolean(4, keyed);
        });
  }

  private void deleteRows(List<Row> rows) {
    JdbcSupport.batchUpdate(
        jdbc,
        "DELETE FROM opt_out WHERE channel = ? AND fingerprint = ?",
        rows,
        (statement, row) -> {
          statement.setString(1, row.channel);
          statement.setBytes(2, row.hash.toBytes());
        });
  }

  private List<Row> selectRows(String condition, Object... values) {
    return jdbc.query(
        "SELECT channel, fingerprint, since FROM opt_out WHERE " + condition,
        (row, _) ->
            new Row(
                row.getString(1),
                RecipientHash.fromBytes(row.getBytes(2)),
                JdbcSupport.getInstant(row, "since")),
        values);
  }
}
