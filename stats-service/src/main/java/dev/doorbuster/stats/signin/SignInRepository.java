package dev.doorbuster.stats.signin;

import dev.doorbuster.platform.persistence.JdbcSupport;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;

/** The source of truth for sign-ins, with one row per user. */
@Repository
class SignInRepository {

  private final JdbcTemplate jdbc;

  SignInRepository(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  SignInBitmap findByUserId(String userId) {
    return selectBitmaps(List.of(userId), "").getOrDefault(userId, new SignInBitmap());
  }

  /** Locks existing rows. If two transactions insert the same user, the second is retried. */
  Map<String, SignInBitmap> findAllByUserIdForUpdate(Collection<String> userIds) {
    return selectBitmaps(userIds, " FOR UPDATE");
  }

  void deleteByUserId(String userId) {
    jdbc.update("DELETE FROM sign_in WHERE user_id = ?", userId);
  }

  private Map<String, SignInBitmap> selectBitmaps(Collection<String> userIds, String lockClause) {
    var bitmaps = new HashMap<String, SignInBitmap>();
    jdbc.query(
        "SELECT user_id, first_day, days FROM sign_in WHERE user_id IN ("
            + JdbcSupport.placeholders(userIds.size())
            + ")"
            + lockClause,
        (RowCallbackHandler)
            row ->
                bitmaps.put(
                    row.getString(1),
                    new SignInBitmap(row.getInt(2), ByteBuffer.wrap(row.getBytes(3)))),
        userIds.toArray());
    return bitmaps;
  }

  /** Writes the modified {@code bitmaps} in user id order, to avoid deadlocks. */
  void saveChanges(Map<String, SignInBitmap> bitmaps) {
    var inserts = new ArrayList<Object[]>();
    var updates = new ArrayList<Object[]>();
    new TreeMap<>(bitmaps)
        .forEach((userId, bitmap) -> {
          if (bitmap.isModified()) {
            (bitmap.isNew() ? inserts : updates)
                .add(new Object[] {bitmap.getFirstDay(), bitmap.toBytes(), userId});
          }
        });
    if (!inserts.isEmpty()) {
      jdbc.batchUpdate("INSERT INTO sign_in (first_day, days, user_id) VALUES (?, ?, ?)", inserts);
    }
    if (!updates.isEmpty()) {
      jdbc.batchUpdate("UPDATE sign_in SET first_day = ?, days = ? WHERE user_id = ?", updates);
    }
  }
}
