package dev.doorbuster.platform.paging;

import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.persistence.Uuids;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** The requested page. The cursor is a key, not an offset, so every page costs the same. */
public record CursorPageRequest(int limit, @Nullable String after, boolean newestFirst) {

  public static final int MAX_LIMIT = 1000;

  public CursorPageRequest {
    Validation.requireRange("limit", limit, 1, MAX_LIMIT);
  }

  public static CursorPageRequest from(UnaryOperator<@Nullable String> query) {
    UnaryOperator<@Nullable String> parameters =
        name -> StringUtils.hasLength(query.apply(name)) ? query.apply(name) : null;
    var order = Objects.requireNonNullElse(parameters.apply("order"), "oldest");
    if (!order.equals("oldest") && !order.equals("newest")) {
      throw ApiException.invalid("order", "must be one of oldest, newest");
    }
    return new CursorPageRequest(
        Validation.parseInt("limit", Objects.requireNonNullElse(parameters.apply("limit"), "100")),
        parameters.apply("after"),
        order.equals("newest"));
  }

  public Optional<UUID> afterId() {
    return Optional.ofNullable(after)
        .map(id -> Uuids.tryParse(id).orElseThrow(CursorPageRequest::invalidCursor));
  }

  public Optional<Long> afterNumber() {
    try {
      return Optional.ofNullable(after).map(Long::valueOf);
    } catch (NumberFormatException _) {
      throw invalidCursor();
    }
  }

  /** A page from a query for {@code limit + 1} rows. The extra one shows that more follow. */
  public <T> CursorPage<T> toPage(List<T> rows, Function<? super T, ?> cursor) {
    return rows.size() <= limit
        ? new CursorPage<>(rows, null)
        : new CursorPage<>(
            rows.subList(0, limit), String.valueOf(cursor.apply(rows.get(limit - 1))));
  }

  /** Streams all pages. The first is fetched eagerly, and the others lazily. */
  public <T> Stream<T> streamAll(Function<CursorPageRequest, CursorPage<T>> pages) {
    return Stream.iterate(
            Optional.of(pages.apply(new CursorPageRequest(MAX_LIMIT, null, newestFirst))),
            Optional::isPresent,
            page ->
                page.map(CursorPage::next)
                    .map(n -> pages.apply(new CursorPageRequest(MAX_LIMIT, n, newestFirst))))
        .flatMap(page -> page.orElseThrow().items().stream());
  }

  public static ApiException invalidCursor() {
    return ApiException.invalid("after", "must be the next cursor of an earlier page");
  }
}
