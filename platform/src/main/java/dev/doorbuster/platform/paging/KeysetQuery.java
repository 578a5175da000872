package dev.doorbuster.platform.paging;

import dev.doorbuster.platform.persistence.Uuids;
import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.Function;
import org.hibernate.dialect.H2Dialect;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;

/**
 * Builds and runs the query for one page of a list. The cursor is a UUIDv7 in the column {@code id}
 * unless an {@code orderBy} method selects another. A {@code UUID} parameter is bound as bytes, and
 * an enum by name.
 *
 * <p>Spring Data's keyset scrolling cannot force an index. Without the hint, MariaDB scans a
 * low-selectivity index from its start for every page, so an export takes quadratic time.
 */
public final class KeysetQuery {

  private final String select;
  private final StringJoiner indexHint =
      new StringJoiner(", ", " /*! FORCE INDEX (", ") */").setEmptyValue("");
  private final List<String> conditions = new ArrayList<>();
  private final List<Object> parameters = new ArrayList<>();
  private final List<String> indexedColumns = new ArrayList<>();
  private final List<String> orderPrefix = new ArrayList<>();
  private String cursorColumn = "id";
  private Function<CursorPageRequest, Optional<?>> cursorParser = CursorPageRequest::afterId;

  /**
   * @param select the statement up to its {@code WHERE}, such as {@code SELECT * FROM orders}
   */
  public KeysetQuery(String select) {
    this.select = select;
  }

  public KeysetQuery where(String condition, Object... values) {
    conditions.add(condition);
    parameters.addAll(Arrays.asList(values));
    return this;
  }

  /** Adds {@code column = value}, or nothing if {@code value} is null. */
  public KeysetQuery whereEquals(String column, @Nullable Object value) {
    return value == null ? this : where(column + " = ?", value);
  }

  /** Like {@link #whereEquals}, and forces {@code index}, which is on {@code (column, id)}. */
  public KeysetQuery whereIndexed(String column, @Nullable Object value, String index) {
    if (value != null) {
      indexHint.add(index);
      indexedColumns.add(column);
    }
    return whereEquals(column, value);
  }

  public KeysetQuery orderByUuid(String column) {
    cursorColumn = column;
    return this;
  }

  public KeysetQuery orderByNumber(String column) {
    cursorColumn = column;
    cursorParser = CursorPageRequest::afterNumber;
    return this;
  }

  /** Sorts by a constant column first: H2 reads in index order only if every column is named. */
  public KeysetQuery orderPrefix(String column) {
    orderPrefix.add(column);
    return this;
  }

  public <T> CursorPage<T> fetchPage(
      JdbcTemplate jdbc,
      CursorPageRequest request,
      RowMapper<T> rowMapper,
      Function<? super T, ?> cursorOf) {
    var statement = buildStatement(request, orderPrefix);
    return request.toPage(
        jdbc.query(statement.sql, rowMapper, statement.parameters.toArray()), cursorOf);
  }

  public <E> CursorPage<E> fetchPage(
      EntityManager entityManager,
      CursorPageRequest request,
      Class<E> entityType,
      Function<? super E, ?> cursorOf) {
    // With a text column as the prefix, MariaDB would sort every match.
    boolean needsPrefix = indexedColumns.size() == 1 && isH2(entityManager);
    var statement = buildStatement(request, needsPrefix ? indexedColumns : orderPrefix);
    var query = entityManager.createNativeQuery(statement.sql, entityType);
    for (int i = 0; i < statement.parameters.size(); i++) {
      query.setParameter(i + 1, statement.parameters.get(i));
    }
    List<?> rows = query.getResultList();
    return request.toPage(rows.stream().map(entityType::cast).toList(), cursorOf);
  }

  private record Statement(String sql, List<Object> parameters) {}

  private Statement buildStatement(CursorPageRequest request, List<String> prefixColumns) {
    var where = new StringJoiner(" AND ", " WHERE ", "").setEmptyValue("");
    conditions.forEach(where::add);
    var values = new ArrayList<>(parameters);
    cursorParser
        .apply(request)
        .ifPresent(cursor -> {
          where.add(cursorColumn + (request.newestFirst() ? " < ?" : " > ?"));
          values.add(cursor);
        });
    var direction = request.newestFirst() ? " DESC" : "";
    var orderBy = new StringJoiner(direction + ", ", " ORDER BY ", direction);
    prefixColumns.forEach(orderBy::add);
    orderBy.add(cursorColumn);
    values.add(request.limit() + 1);
    return new Statement(
        select + indexHint + where + orderBy + " LIMIT ?",
        values.stream().map(KeysetQuery::toJdbcValue).toList());
  }

  private static Object toJdbcValue(Object value) {
    return switch (value) {
      case Enum<?> constant -> constant.name();
      case UUID id -> Uuids.toBytes(id);
      default -> value;
    };
  }

  private static boolean isH2(EntityManager entityManager) {
    var factory = entityManager.getEntityManagerFactory().unwrap(SessionFactoryImplementor.class);
    return factory.getJdbcServices().getDialect() instanceof H2Dialect;
  }
}
