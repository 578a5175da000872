package dev.doorbuster.stats.activity.store;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.platform.persistence.TransactionHooks;
import dev.doorbuster.stats.calendar.DayRange;
import dev.doorbuster.stats.epoch.CacheEpoch;
import dev.doorbuster.stats.epoch.CacheEpochService;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import org.roaringbitmap.RoaringBitmap;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;

/**
 * The source of truth for activity. A write appends a delta ({@code activity_part}) to each bitmap
 * while holding the lock on its {@code activity_cell} row, so versions commit in order. The write
 * that exceeds {@link #MAX_UNCOMPACTED_BYTES} compacts the bitmap's deltas into one.
 */
@Repository
class ActivityBitmapRepository {

  /** With {@link #DELTA_OVERHEAD_BYTES}, bounds a bitmap to 64 deltas and 3 times its full size. */
  private static final int MAX_UNCOMPACTED_BYTES = 256 << 10;

  private static final int DELTA_OVERHEAD_BYTES = 4 << 10;

  /** Keeps a statement within the server's default 16 MB packet limit, even when escaped. */
  private static final int KEYS_PER_STATEMENT = 48;

  private static final String INSERT_DELTA =
      "INSERT INTO activity_part (cell, version, users) VALUES (?, ?, ?)";

  private static final String SELECT_VERSIONS =
      "SELECT cell, version FROM activity_cell WHERE cell BETWEEN ? AND ?";

  private final JdbcTemplate jdbc;
  private final CacheEpochService epochs;

  ActivityBitmapRepository(JdbcTemplate jdbc, CacheEpochService epochs) {
    this.epochs = epochs;
    this.jdbc = jdbc;
  }

  /**
   * Appends one delta per key, locking the keys in name order to avoid deadlocks. Passes the deltas
   * to {@code afterCommit} when the outermost transaction has committed.
   */
  @RetryableTransactional
  void appendDeltas(
      CacheEpoch epoch,
      Map<BitmapKey, RoaringBitmap> additions,
      Consumer<List<BitmapDelta>> afterCommit) {
    var keysByName = new TreeMap<String, BitmapKey>();
    additions.keySet().forEach(key -> keysByName.put(key.toName(), key));
    var deltas =
        keysByName.values().stream()
            .gather(Gatherers.windowFixed(KEYS_PER_STATEMENT))
            .flatMap(keys -> appendBatch(keys, additions).stream())
            .toList();
    epochs.recordWrite(epoch);
    TransactionHooks.afterCommit(() -> afterCommit.accept(deltas));
  }

  /**
   * Like {@link #appendDeltas}, and also appends {@code omitted}, the bits that were set in {@code
   * epoch}, if a deletion has committed since. The locks of {@code additions} block a later one.
   */
  @RetryableTransactional
  void appendReducedDeltas(
      CacheEpoch epoch,
      Map<BitmapKey, RoaringBitmap> additions,
      Map<BitmapKey, RoaringBitmap> omitted,
      Consumer<List<BitmapDelta>> afterCommit) {
    appendDeltas(epoch, additions, afterCommit);
    if (!omitted.isEmpty() && epochs.validateLocalCaches().deletion() != epoch.deletion()) {
      appendDeltas(epoch, omitted, afterCommit);
    }
  }

  /** Locks {@code keys} in name order and increments their versions, for {@link #replaceBitmap}. */
  void lockBitmaps(List<BitmapKey> keys) {
    var noAdditions = new HashMap<BitmapKey, RoaringBitmap>();
    keys.forEach(key -> noAdditions.put(key, new RoaringBitmap()));
    incrementVersions(
        keys.stream().sorted(Comparator.comparing(BitmapKey::toName)).toList(), noAdditions);
  }

  /** Replaces the deltas of a locked bitmap. An empty bitmap has no rows. */
  void replaceBitmap(BitmapKey key, RoaringBitmap users) {
    deleteDeltas(key);
    if (users.isEmpty()) {
      jdbc.update("DELETE FROM activity_cell WHERE cell = ?", key.toName());
    } else {
      users.runOptimize();
      var version =
          jdbc.queryForObject(
              "SELECT version FROM activity_cell WHERE cell = ?", Long.class, key.toName());
      jdbc.update(INSERT_DELTA, key.toName(), version, serializeBitmap(users));
    }
  }

  /** Returns the weekly bitmaps of all events in {@code chunk}. */
  List<BitmapKey> findWeekKeys(int chunk) {
    return jdbc.query(
        "SELECT cell FROM activity_cell WHERE cell LIKE ?",
        (row, _) -> BitmapKey.parseName(row.getString(1)),
        "%/" + BitmapKey.formatChunk(chunk) + "/%w");
  }

  /** Returns the version of each chunk's all-users bitmap, in chunk order. */
  List<BitmapVersion> findAllUsersVersions() {
    return jdbc.query(
        SELECT_VERSIONS + " ORDER BY cell",
        (row, _) -> mapVersion(row),
        BitmapKey.forAllUsers(0).toName(),
        BitmapKey.forAllUsers(9999).toName());
  }

  /** Returns the versions within {@code range} for each of the ascending {@code chunks}. */
  List<BitmapVersionIndex> findVersionIndexes(String event, List<Integer> chunks, DayRange range) {
    var versionIndexes = new TreeMap<Integer, BitmapVersionIndex>();
    var bounds = new ArrayList<String>();
    for (int chunk : chunks) {
      versionIndexes.put(chunk, new BitmapVersionIndex());
      bounds.add(new BitmapKey(event, chunk, range.from()).toName());
      bounds.add(new BitmapKey(event, chunk, range.to()).toName());
    }
    // The outer bounds are for H2, which uses no index for an OR.
    bounds.addAll(0, List.of(bounds.getFirst(), bounds.getLast()));
    var ranges = String.join(" OR ", Collections.nCopies(chunks.size(), "cell BETWEEN ? AND ?"));
    var sql = SELECT_VERSIONS + " AND (" + ranges + ")";
    for (var version : jdbc.query(sql, (row, _) -> mapVersion(row), bounds.toArray())) {
      Objects.requireNonNull(versionIndexes.get(version.key().chunk())).addVersion(version);
    }
    return List.copyOf(versionIndexes.values());
  }

  /** Loads complete bitmaps in one statement, so a concurrent compaction cannot hide a delta. */
  Map<BitmapKey, BitmapDelta> loadBitmaps(Collection<BitmapKey> keys) {
    var bitmaps = new HashMap<BitmapKey, BitmapDelta>();
    RowCallbackHandler mergeRow =
        row -> {
          var delta = new BitmapDelta(mapVersion(row), deserializeBitmap(row.getBytes(3)));
          bitmaps.merge(delta.version().key(), delta, ActivityBitmapRepository::mergeDeltas);
        };
    queryByKeys("SELECT cell, version, users FROM activity_part", keys, mergeRow);
    return bitmaps;
  }

  private static BitmapVersion mapVersion(ResultSet row) throws SQLException {
    return new BitmapVersion(BitmapKey.parseName(row.getString(1)), row.getLong(2));
  }

  private void queryByKeys(String select, Collection<BitmapKey> keys, RowCallbackHandler handler) {
    var sql = select + " WHERE cell IN (" + JdbcSupport.placeholders(keys.size()) + ")";
    jdbc.query(sql, handler, keys.stream().map(BitmapKey::toName).toArray());
  }

  private List<BitmapDelta> appendBatch(
      List<BitmapKey> keys, Map<BitmapKey, RoaringBitmap> additions) {
    var states = incrementVersions(keys, additions);
    var deltas = new ArrayList<BitmapDelta>();
    var rows = new ArrayList<Object[]>();
    for (var key : keys) {
      var state = Objects.requireNonNull(states.get(key.toName()));
      var added = Objects.requireNonNull(additions.get(key));
      var users =
          state.uncompactedBytes() > MAX_UNCOMPACTED_BYTES ? compactDeltas(key, added) : added;
      rows.add(new Object[] {key.toName(), state.version(), serializeBitmap(users)});
      deltas.add(new BitmapDelta(new BitmapVersion(key, state.version()), added));
    }
    jdbc.batchUpdate(INSERT_DELTA, rows);
    return deltas;
  }

  private Map<String, KeyState> incrementVersions(
      List<BitmapKey> keys, Map<BitmapKey, RoaringBitmap> additions) {
    var parameters = new ArrayList<Object>();
    for (var key : keys) {
      int size = Objects.requireNonNull(additions.get(key)).serializedSizeInBytes();
      Collections.addAll(parameters, key.toName(), size + DELTA_OVERHEAD_BYTES);
    }
    jdbc.update(
        "INSERT INTO activity_cell (cell, version, loose_bytes) VALUES "
            + String.join(", ", Collections.nCopies(keys.size(), "(?, 1, ?)"))
            + " ON DUPLICATE KEY UPDATE version = version + 1,"
            + " loose_bytes = loose_bytes + VALUES(loose_bytes)",
        parameters.toArray());
    var states = new HashMap<String, KeyState>();
    queryByKeys(
        "SELECT cell, version, loose_bytes FROM activity_cell",
        keys,
        row -> states.put(row.getString(1), new KeyState(row.getLong(2), row.getInt(3))));
    return states;
  }

  /** Deletes the bitmap's deltas and returns their union with {@code added}. */
  private RoaringBitmap compactDeltas(BitmapKey key, RoaringBitmap added) {
    var users = Objects.requireNonNull(loadBitmaps(List.of(key)).get(key)).users();
    users.or(added);
    users.runOptimize();
    deleteDeltas(key);
    return users;
  }

  private void deleteDeltas(BitmapKey key) {
    jdbc.update("DELETE FROM activity_part WHERE cell = ?", key.toName());
    jdbc.update("UPDATE activity_cell SET loose_bytes = 0 WHERE cell = ?", key.toName());
  }

  private static BitmapDelta mergeDeltas(BitmapDelta left, BitmapDelta right) {
    left.users().or(right.users());
    return left.version().number() > right.version().number()
        ? left
        : new BitmapDelta(right.version(), left.users());
  }

  private static byte[] serializeBitmap(RoaringBitmap users) {
    var bytes = ByteBuffer.allocate(users.serializedSizeInBytes());
    users.serialize(bytes);
    return bytes.array();
  }

  private static RoaringBitmap deserializeBitmap(byte[] bytes) {
    try {
      var users = new RoaringBitmap();
      users.deserialize(ByteBuffer.wrap(bytes));
      return users;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private record KeyState(long version, int uncompactedBytes) {}
}
