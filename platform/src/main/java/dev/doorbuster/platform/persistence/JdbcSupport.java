package dev.doorbuster.platform.persistence;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.PreparedStatementCallback;

/** JDBC helpers. Instants are stored as UTC, regardless of the session's time zone. */
public final class JdbcSupport {

  /** Sets a statement's parameters from one row. */
  public interface RowWriter<T> {
    void write(PreparedStatement statement, T row) throws SQLException;
  }

  private static final int DELETE_CHUNK_SIZE = 1000;

  private JdbcSupport() {}

  public static LocalDateTime toDateTime(Instant instant) {
    return LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
  }

  public static @Nullable LocalDateTime toNullableDateTime(@Nullable Instant instant) {
    return instant == null ? null : toDateTime(instant);
  }

  /** Reads a column that is not null. */
  public static Instant getInstant(ResultSet row, String column) throws SQLException {
    return row.getObject(column, LocalDateTime.class).toInstant(ZoneOffset.UTC);
  }

  public static @Nullable Instant getNullableInstant(ResultSet row, String column)
      throws SQLException {
    var time = row.getObject(column, LocalDateTime.class);
    return time == null ? null : time.toInstant(ZoneOffset.UTC);
  }

  /** Runs a statement for each row, as one batch. Without rows it takes no connection. */
  public static <T> void batchUpdate(
      JdbcTemplate jdbc, String sql, List<T> rows, RowWriter<T> writer) {
    if (!rows.isEmpty()) {
      PreparedStatementCallback<int[]> run =
          statement -> {
            for (var row : rows) {
              writer.write(statement, row);
              statement.addBatch();
            }
            return statement.executeBatch();
          };
      jdbc.execute(sql, run);
    }
  }

  /**
   * Deletes the matching rows in chunks, so that no statement exceeds the socket timeout or holds
   * many locks. Call it outside a transaction.
   */
  public static void deleteInChunks(
      JdbcTemplate jdbc, String table, String condition, Object... parameters) {
    var sql = "DELETE FROM %s WHERE %s LIMIT %d".formatted(table, condition, DELETE_CHUNK_SIZE);
    int deletedCount;
    do {
      deletedCount = jdbc.update(sql, parameters);
    } while (deletedCount == DELETE_CHUNK_SIZE);
  }

  /** {@code ?,?,?} for an {@code IN} list or a row of values. */
  public static String placeholders(int count) {
    return String.join(",", Collections.nCopies(count, "?"));
  }
}
