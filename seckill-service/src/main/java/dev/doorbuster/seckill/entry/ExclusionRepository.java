package dev.doorbuster.seckill.entry;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.platform.paging.KeysetQuery;
import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;

/** The {@code exclusion} table: users who may not enter a sale. */
@Repository
public class ExclusionRepository {
  private final JdbcTemplate jdbc;

  ExclusionRepository(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  /** A user who is already excluded keeps the first reason. */
  public void insertAll(List<EntryKey> keys, String reason, Instant now) {
    JdbcSupport.batchUpdate(
        jdbc,
        "INSERT INTO exclusion (entrant, id, sale_id, user_id, reason, excluded_at)"
            + " VALUES (?, ?, ?, ?, ?, ?) ON DUPLICATE KEY UPDATE user_id = user_id",
        keys,
        (statement, key) -> {
          statement.setBytes(1, key.toBytes());
          statement.setBytes(2, Uuids.toBytes(Uuids.generate()));
          statement.setBytes(3, Uuids.toBytes(key.sale().id()));
          statement.setString(4, key.userId());
          statement.setString(5, reason);
          statement.setObject(6, JdbcSupport.toDateTime(now));
        });
  }

  /** Returns the excluded ones among {@code keys}. A sale without exclusions costs no query. */
  public Set<EntryKey> findExcluded(Stream<EntryKey> keys) {
    var keysByEntrant = new HashMap<ByteBuffer, EntryKey>();
    keys.filter(key -> key.sale().hasExclusions())
        .forEach(key -> keysByEntrant.put(ByteBuffer.wrap(key.toBytes()), key));
    var excluded = new HashSet<EntryKey>();
    RowCallbackHandler rowHandler =
        row -> excluded.add(requireNonNull(keysByEntrant.get(ByteBuffer.wrap(row.getBytes(1)))));
    for (var chunk : EntryRepository.splitIntoChunks(keysByEntrant.values())) {
      jdbc.query(
          "SELECT entrant FROM exclusion WHERE " + EntryRepository.buildKeyCondition(chunk),
          rowHandler,
          EntryRepository.toKeyParameters(chunk));
    }
    return excluded;
  }

  public CursorPage<Exclusion> findPage(SaleSnapshot sale, CursorPageRequest pageRequest) {
    return new KeysetQuery("SELECT id, user_id, reason, excluded_at FROM exclusion")
        .whereIndexed("sale_id", sale.id(), "exclusion_sale")
        .orderPrefix("sale_id")
        .fetchPage(
            jdbc,
            pageRequest,
            (row, _) ->
                new Exclusion(
                    Uuids.fromBytes(row.getBytes(1)),
                    row.getString(2),
                    row.getString(3),
                    JdbcSupport.getInstant(row, "excluded_at")),
            Exclusion::id);
  }

  public void eraseReasons(String userId, Instant upTo) {
    jdbc.update(
        "UPDATE exclusion SET reason = NULL WHERE user_id = ? AND excluded_at <= ?",
        userId,
        JdbcSupport.toDateTime(upTo));
  }

  public void deleteBySale(SaleSnapshot sale) {
    jdbc.update("DELETE FROM exclusion WHERE sale_id = ?", (Object) Uuids.toBytes(sale.id()));
  }
}
