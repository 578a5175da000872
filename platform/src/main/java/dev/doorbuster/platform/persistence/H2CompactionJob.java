package dev.doorbuster.platform.persistence;

import java.sql.SQLException;
import java.time.Duration;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.RandomAccessStore;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.core.type.AnnotatedTypeMetadata;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Keeps an H2 file within a small multiple of its data.
 *
 * <p>{@code WRITE_DELAY=0} makes a commit survive SIGKILL by appending a chunk for each one, and it
 * also disables the thread in which H2 would compact those chunks. No SQL statement compacts an
 * open database, so this job uses the MVStore API.
 */
@Component
@Conditional(H2CompactionJob.OnH2.class)
class H2CompactionJob {

  /**
   * How long an obsolete chunk is kept, so that its replacement reaches the disk first. The default
   * of 45 s waits for the operating system's flush; {@link #syncFile} allows a shorter time.
   */
  private static final Duration CHUNK_RETENTION = Duration.ofSeconds(3);

  private static final int MIN_FILE_BYTES = 4 << 20;
  private static final int MIN_FILL_PERCENT = 75;

  // Commits wait for a rewrite or a move, so each run is bounded.
  private static final int MAX_REWRITE_BYTES = 8 << 20;
  private static final int MAX_MOVE_BYTES = 32 << 20;

  private final DataSource dataSource;

  H2CompactionJob(DataSource dataSource) {
    this.dataSource = dataSource;
  }

  @Scheduled(fixedDelayString = "1s")
  void syncFile() throws SQLException {
    runWithStore(store -> {
      store.sync();
      store.setRetentionTime((int) CHUNK_RETENTION.toMillis());
    });
  }

  /**
   * The delay exceeds {@link #CHUNK_RETENTION}, so a run can free what the previous one rewrote.
   */
  @Scheduled(fixedDelayString = "4s")
  void compactFile() throws SQLException {
    runWithStore(store -> {
      if (store.getFileStore() instanceof RandomAccessStore file && file.size() > MIN_FILE_BYTES) {
        file.compactMoveChunks(MIN_FILL_PERCENT, MAX_MOVE_BYTES, store);
        if (store.compact(MIN_FILL_PERCENT, MAX_REWRITE_BYTES)) {
          store.commit();
        }
      }
    });
  }

  /** Holds a connection during {@code action}, which keeps the database open. */
  private void runWithStore(Consumer<MVStore> action) throws SQLException {
    try (var connection = dataSource.getConnection()) {
      var session = (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
      action.accept(session.getDatabase().getStore().getMvStore());
    }
  }

  /** Matches the URL of the launcher's embedded database. */
  static final class OnH2 implements Condition {
    @Override
    public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
      return context
          .getEnvironment()
          .getProperty("spring.datasource.url", "")
          .startsWith(H2RecoveryInitializer.URL_PREFIX);
    }
  }
}
