package dev.doorbuster.stats.userindex;

import static dev.doorbuster.stats.userindex.UserIndexCache.UNKNOWN;

import dev.doorbuster.stats.config.StatsProperties;
import dev.doorbuster.stats.epoch.CacheEpoch;
import dev.doorbuster.stats.epoch.CacheEpochService;
import dev.doorbuster.stats.epoch.EpochScopedValue;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.springframework.stereotype.Service;

/**
 * Maps user ids to bit indexes. A canonical decimal id below 2^27 is its own index (a direct id).
 * Any other id is assigned the next free index above those, and is cached only after the commit.
 */
@Service
public class UserIndexService {

  public static final int DIRECT_ID_LIMIT = 1 << 27;

  private static final int IDS_PER_TRANSACTION = 10_000;

  private final UserIndexRepository repository;
  private final CacheEpochService epochs;
  private final EpochScopedValue<UserIndexCache> caches;

  UserIndexService(
      UserIndexRepository repository, CacheEpochService epochs, StatsProperties properties) {
    this.repository = repository;
    this.epochs = epochs;
    this.caches =
        new EpochScopedValue<>(
            CacheEpoch::generation, () -> new UserIndexCache(properties.rememberedIds()));
  }

  /** Returns each user's index, assigning missing ones. Joins the current transaction, if any. */
  public int[] assignIndexes(CacheEpoch epoch, List<String> userIds) {
    var cache = caches.getValue(epoch);
    return resolveIndexes(
        cache, userIds, ids -> repository.assignIndexes(epoch, ids, cache::putIndexes));
  }

  /**
   * Returns each user's index, or -1 if there is none. Do not call it in a transaction: it could
   * cache an uncommitted index.
   */
  public int[] findIndexes(CacheEpoch epoch, List<String> userIds) {
    var cache = caches.getValue(epoch);
    return resolveIndexes(
        cache,
        userIds,
        ids -> {
          var found = repository.findIndexes(ids);
          if (!found.isEmpty()) {
            // Observes the writes that assigned these indexes, before they are cached.
            epochs.validateLocalCaches();
            cache.putIndexes(found);
          }
          return found;
        });
  }

  /** Returns the user id for each of {@code indexes}, which must fit in one query. */
  public List<String> findUserIds(List<Integer> indexes) {
    var ids =
        repository.findUserIds(indexes.stream().filter(index -> index >= DIRECT_ID_LIMIT).toList());
    return indexes.stream()
        .map(index ->
            index < DIRECT_ID_LIMIT ? index.toString() : Objects.requireNonNull(ids.get(index)))
        .toList();
  }

  private static int[] resolveIndexes(
      UserIndexCache cache,
      List<String> userIds,
      Function<List<String>, Map<String, Integer>> loader) {
    var indexes = new int[userIds.size()];
    var missingPositions = IntStream.builder();
    for (int i = 0; i < indexes.length; i++) {
      var id = userIds.get(i);
      int directId = parseDirectId(id);
      indexes[i] = directId >= 0 ? directId : cache.getIndex(id);
      if (indexes[i] == UNKNOWN) {
        missingPositions.add(i);
      }
    }
    var missing = missingPositions.build().toArray();
    for (int from = 0; from < missing.length; from += IDS_PER_TRANSACTION) {
      var batch =
          Arrays.copyOfRange(missing, from, Math.min(missing.length, from + IDS_PER_TRANSACTION));
      var found =
          loader.apply(Arrays.stream(batch).mapToObj(userIds::get).sorted().distinct().toList());
      for (int position : batch) {
        indexes[position] = found.getOrDefault(userIds.get(position), UNKNOWN);
      }
    }
    return indexes;
  }

  /** Accepts only canonical form: {@code 007}, {@code +7} and non-ASCII digits are other users. */
  private static int parseDirectId(String id) {
    if (id.length() > 9 || (id.length() > 1 && id.charAt(0) == '0')) {
      return UNKNOWN;
    }
    int value = 0;
    for (int i = 0; i < id.length(); i++) {
      int digit = id.charAt(i) - '0';
      if (digit < 0 || digit > 9) {
        return UNKNOWN;
      }
      value = value * 10 + digit;
    }
    return value < DIRECT_ID_LIMIT ? value : UNKNOWN;
  }
}
