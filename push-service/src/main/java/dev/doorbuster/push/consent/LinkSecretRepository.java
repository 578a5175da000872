package dev.doorbuster.push.consent;

import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Reads the key with which release 0.1.0 signed the unsubscribe links that it mailed. */
@Repository
class LinkSecretRepository {

  private final JdbcClient jdbc;

  LinkSecretRepository(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  Optional<byte[]> findSecret() {
    return jdbc.sql("SELECT secret FROM link_secret").query((row, _) -> row.getBytes(1)).optional();
  }
}
