package dev.doorbuster.push.recipientkey;

import dev.doorbuster.platform.persistence.JdbcSupport;
import java.time.Instant;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Stores the single row that holds the encrypted {@link RecipientKey}. */
@Repository
class RecipientKeyRepository {

  /** {@code wrappedKeys} holds one Base64 ciphertext of the same key for each secret. */
  record StoredKey(List<String> wrappedKeys, Instant keyedFrom) {}

  private final JdbcClient jdbc;

  RecipientKeyRepository(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /** Returns the stored row, which is {@code candidate} only if there was none. */
  StoredKey insertIfAbsent(StoredKey candidate) {
    jdbc.sql("INSERT INTO recipient_key VALUES (1, ?, ?) ON DUPLICATE KEY UPDATE id = id")
        .param(String.join(" ", candidate.wrappedKeys))
        .param(JdbcSupport.toDateTime(candidate.keyedFrom))
        .update();
    return jdbc.sql("SELECT wrapped_keys, keyed_from FROM recipient_key")
        .query((row, _) ->
            new StoredKey(
                List.of(row.getString(1).split(" ", -1)),
                JdbcSupport.getInstant(row, "keyed_from")))
        .single();
  }

  void updateWrappedKeys(List<String> wrappedKeys) {
    jdbc.sql("UPDATE recipient_key SET wrapped_keys = ?")
        .param(String.join(" ", wrappedKeys))
        .update();
  }

  /** Release 0.1.0 writes {@code link_secret} at its first start, and no later version does. */
  boolean isUpgradedDatabase() {
    return !jdbc.sql("SELECT id FROM link_secret").query().listOfRows().isEmpty();
  }
}
