package dev.doorbuster.platform.messaging.parked;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.doorbuster.platform.erasure.ErasedUserRepository;
import dev.doorbuster.platform.erasure.UserDataEraser;
import dev.doorbuster.platform.error.JsonExceptionTranslator;
import dev.doorbuster.platform.messaging.consumer.FailedEventHandler;
import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.platform.paging.KeysetQuery;
import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.platform.persistence.Uuids;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.util.DigestUtils;
import tools.jackson.core.JacksonException;

/** Stores records that failed permanently, for an admin to replay or discard. */
@Component
class ParkedEventRepository implements UserDataEraser, FailedEventHandler {

  private static final Logger log = LoggerFactory.getLogger(ParkedEventRepository.class);
  private static final String ERASED = "the cause was erased with its user";

  /**
   * @param handler null if the record could not be read
   */
  record ParkedEvent(
      UUID id, Instant parkedAt, @Nullable String handler, String reason, String payload) {}

  private final JdbcTemplate jdbcTemplate;
  private final JdbcClient jdbc;
  private final ErasedUserRepository erasedUsers;
  private final Clock clock;

  ParkedEventRepository(
      JdbcTemplate jdbcTemplate,
      ErasedUserRepository erasedUsers,
      Clock clock,
      MeterRegistry meters) {
    this.jdbcTemplate = jdbcTemplate;
    this.jdbc = JdbcClient.create(jdbcTemplate);
    this.erasedUsers = erasedUsers;
    this.clock = clock;
    Gauge.builder("doorbuster.events.parked", this::countAll)
        .description("Events that could not be applied")
        .register(meters);
  }

  static String describeFailure(RuntimeException failure) {
    var reason =
        failure instanceof JacksonException json
            ? JsonExceptionTranslator.translate(json).detail()
            : String.valueOf(NestedExceptionUtils.getMostSpecificCause(failure).getMessage());
    return reason.substring(0, Math.min(reason.length(), 1000));
  }

  /** A record that is delivered again is parked once. */
  @Override
  @RetryableTransactional
  public void handleFailure(byte[] payload, @Nullable String handler, RuntimeException cause) {
    var digest = DigestUtils.md5Digest((handler + new String(payload, UTF_8)).getBytes(UTF_8));
    var user = PersonalDataRedactor.findUserId(payload);
    var id = Uuids.generate();
    boolean erased =
        user != null && erasedUsers.isErased(user, PersonalDataRedactor.getEventTime(payload));
    if (jdbc.sql("SELECT 1 FROM parked_event WHERE digest = ?")
        .param(digest)
        .query()
        .listOfRows()
        .isEmpty()) {
      jdbc.sql("INSERT INTO parked_event VALUES (?, ?, ?, ?, ?, ?, ?)")
          .param(Uuids.toBytes(id))
          .param(digest)
          .param(JdbcSupport.toDateTime(clock.instant()))
          .param(handler)
          .param(user)
          .param(erased ? ERASED : describeFailure(cause))
          .param(erased ? PersonalDataRedactor.redact(payload) : payload)
          .update();
      // The cause can quote the event, so it stays out of the log.
      log.warn("Parked an event as {}; GET /ops/parked-events has the cause", id);
    }
  }

  long countAll() {
    return jdbc.sql("SELECT COUNT(*) FROM parked_event").query(Long.class).single();
  }

  CursorPage<ParkedEvent> findPage(CursorPageRequest pageRequest) {
    return new KeysetQuery("SELECT * FROM parked_event")
        .fetchPage(jdbcTemplate, pageRequest, ParkedEventRepository::mapRow, ParkedEvent::id);
  }

  Optional<ParkedEvent> findById(UUID id) {
    return jdbc.sql("SELECT * FROM parked_event WHERE id = ?")
        .param(Uuids.toBytes(id))
        .query(ParkedEventRepository::mapRow)
        .optional();
  }

  /** The exact bytes, which may not be valid UTF-8. */
  byte[] getPayload(UUID id) {
    return jdbc.sql("SELECT payload FROM parked_event WHERE id = ?")
        .param(Uuids.toBytes(id))
        .query((row, _) -> row.getBytes(1))
        .single();
  }

  void deleteById(UUID id) {
    jdbc.sql("DELETE FROM parked_event WHERE id = ?").param(Uuids.toBytes(id)).update();
  }

  /** Redacts the event instead of deleting it, since it may affect payments or stock. */
  @Override
  public void erase(String userId, Instant upTo) {
    var ids =
        jdbc.sql("SELECT id FROM parked_event WHERE user_id = ?")
            .param(userId)
            .query((row, _) -> Uuids.fromBytes(row.getBytes(1)))
            .list();
    for (var id : ids) {
      var payload = getPayload(Objects.requireNonNull(id));
      if (!PersonalDataRedactor.getEventTime(payload).isAfter(upTo)) {
        jdbc.sql("UPDATE parked_event SET reason = ?, payload = ? WHERE id = ?")
            .params(ERASED, PersonalDataRedactor.redact(payload), Uuids.toBytes(id))
            .update();
      }
    }
  }

  private static ParkedEvent mapRow(ResultSet row, int index) throws SQLException {
    return new ParkedEvent(
        Uuids.fromBytes(row.getBytes("id")),
        JdbcSupport.getInstant(row, "parked_at"),
        row.getString("handler_name"),
        row.getString("reason"),
        new String(row.getBytes("payload"), UTF_8));
  }
}
