package dev.doorbuster.platform.rollup;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Describes the table that a {@link RollupRepository} aggregates.
 *
 * <p>{@code table} has a UUIDv7 {@code id}, a {@code state}, a nullable {@code counted_} copy of
 * {@code state} and of each measure, and {@code uncounted_since}, which the database sets on every
 * insert and update. The index {@code TABLE_uncounted} is on that column, and {@code TABLE_rollup}
 * holds the sums.
 *
 * @param scopeColumn an immutable, nullable column by which a query can filter
 * @param dimensions immutable text columns by which totals are grouped, in addition to {@code
 *     state}
 * @param measures integer or boolean columns that are summed
 */
public record RollupDefinition(
    String table, @Nullable String scopeColumn, List<String> dimensions, List<String> measures) {

  /** The {@code scope_id} of the buckets that include every row. */
  static final String GLOBAL_SCOPE = "";

  String getRollupTable() {
    return table + "_rollup";
  }

  /**
   * Returns a {@code FROM} and {@code WHERE} clause for the rows changed since their last count.
   */
  String getUncountedSource() {
    // Without the hint MariaDB scans the table while index entries await their purge.
    // H2 uses an index for a range, but not for IS NOT NULL.
    return " FROM %1$s /*! FORCE INDEX (%1$s_uncounted) */ WHERE uncounted_since > '1900-01-01 00:00:00'"
        .formatted(table);
  }

  /** Returns the grouping columns, with {@code prefix} on the mutable one. */
  String joinGroupColumns(String prefix) {
    return prefix + "state" + formatEach(dimensions, ", %s");
  }

  /** Concatenates {@code format} applied to each of {@code columns}. */
  static String formatEach(List<String> columns, String format) {
    return String.join("", columns.stream().map(format::formatted).toList());
  }
}
