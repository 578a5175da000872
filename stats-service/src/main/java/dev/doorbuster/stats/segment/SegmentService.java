package dev.doorbuster.stats.segment;

import static dev.doorbuster.stats.bitmap.Chunks.USERS_PER_CHUNK;

import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.stats.activity.store.ActivityQueryService;
import dev.doorbuster.stats.activity.store.ActivityQueryService.Chunk;
import dev.doorbuster.stats.activity.store.HiddenUserRepository;
import dev.doorbuster.stats.epoch.CacheEpochService;
import dev.doorbuster.stats.presence.PresenceService;
import dev.doorbuster.stats.userindex.UserIndexService;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;
import org.springframework.stereotype.Service;

/** Evaluates segment expressions, one chunk of users at a time. Hidden users match none. */
@Service
class SegmentService {

  private final ActivityQueryService activityQueries;
  private final PresenceService presence;
  private final UserIndexService userIndex;
  private final HiddenUserRepository hiddenUsers;
  private final CacheEpochService epochs;

  SegmentService(
      ActivityQueryService activityQueries,
      PresenceService presence,
      UserIndexService userIndex,
      HiddenUserRepository hiddenUsers,
      CacheEpochService epochs) {
    this.activityQueries = activityQueries;
    this.presence = presence;
    this.userIndex = userIndex;
    this.hiddenUsers = hiddenUsers;
    this.epochs = epochs;
  }

  long countMembers(Expression expression) {
    var chunks = activityQueries.findChunks();
    var hidden = hiddenUsers.getUsersByChunk(epochs.getLatestEpoch());
    long count = 0;
    if (expression instanceof Expression.Activity(var filter)) {
      // Redis can count the chunks that have no hidden user, without transferring their bitmaps.
      count =
          activityQueries.countUsers(
              chunks.stream().filter(chunk -> !hidden.containsKey(chunk.index())).toList(), filter);
      chunks = chunks.stream().filter(chunk -> hidden.containsKey(chunk.index())).toList();
    }
    return count
        + activityQueries.sumOverChunks(
            chunks, chunk -> findMembers(expression, chunk, hidden).cardinality());
  }

  CursorPage<String> listMembers(Expression expression, CursorPageRequest pageRequest) {
    var indexes =
        streamMemberIndexes(expression, pageRequest).limit(pageRequest.limit() + 1L).toList();
    var page = pageRequest.toPage(indexes, cursor -> cursor);
    return new CursorPage<>(userIndex.findUserIds(page.items()), page.next());
  }

  /** Passes every page after {@code after} to {@code consumer}, evaluating each chunk once. */
  void readAllPages(
      Expression expression, @Nullable String after, Consumer<CursorPage<String>> consumer) {
    var pageRequest = new CursorPageRequest(CursorPageRequest.MAX_LIMIT, after, false);
    streamMemberIndexes(expression, pageRequest)
        .gather(Gatherers.windowFixed(pageRequest.limit()))
        .forEach(indexes ->
            consumer.accept(
                new CursorPage<>(userIndex.findUserIds(indexes), indexes.getLast().toString())));
    consumer.accept(new CursorPage<>(List.of(), null));
  }

  /** Orders by user index, which is also the cursor. A chunk is evaluated when it is reached. */
  private Stream<Integer> streamMemberIndexes(
      Expression expression, CursorPageRequest pageRequest) {
    boolean descending = pageRequest.newestFirst();
    long after = pageRequest.afterNumber().orElse(descending ? Integer.MAX_VALUE : -1L);
    if (after < -1 || after > Integer.MAX_VALUE) {
      throw CursorPageRequest.invalidCursor();
    }
    var chunks = activityQueries.findChunks();
    var hidden = hiddenUsers.getUsersByChunk(epochs.getLatestEpoch());
    return (descending ? chunks.reversed() : chunks)
        .stream()
            .flatMap(chunk -> {
              int firstIndex = chunk.index() * USERS_PER_CHUNK;
              int fromOffset =
                  descending
                      ? (int) Math.min(after - 1 - firstIndex, USERS_PER_CHUNK)
                      : Math.clamp(after + 1 - firstIndex, 0, USERS_PER_CHUNK);
              if (descending ? after <= firstIndex : fromOffset == USERS_PER_CHUNK) {
                return Stream.empty();
              }
              var users =
                  activityQueries.callWithPermit(() -> findMembers(expression, chunk, hidden));
              return streamOffsets(users, fromOffset, descending)
                  .mapToObj(offset -> firstIndex + offset);
            });
  }

  private static IntStream streamOffsets(BitSet users, int from, boolean descending) {
    return descending
        ? IntStream.iterate(
            users.previousSetBit(from), i -> i >= 0, i -> users.previousSetBit(i - 1))
        : IntStream.iterate(users.nextSetBit(from), i -> i >= 0, i -> users.nextSetBit(i + 1));
  }

  private BitSet findMembers(
      Expression expression, Chunk chunk, Map<Integer, RoaringBitmap> hiddenByChunk) {
    var users = evaluateTerm(expression, chunk);
    hiddenByChunk.getOrDefault(chunk.index(), new RoaringBitmap()).stream().forEach(users::clear);
    return users;
  }

  private BitSet evaluateTerm(Expression expression, Chunk chunk) {
    return switch (expression) {
      case Expression.Activity(var filter) -> activityQueries.findUsers(chunk, filter);
      case Expression.Online _ -> presence.getOnlineUsers(epochs.getLatestEpoch(), chunk.index());
      case Expression.And(var terms) -> reduceTerms(terms, chunk, BitSet::and);
      case Expression.Or(var terms) -> reduceTerms(terms, chunk, BitSet::or);
      case Expression.Xor(var terms) -> reduceTerms(terms, chunk, BitSet::xor);
      case Expression.Not(var term) -> {
        var users = activityQueries.findAllUsers(chunk);
        users.andNot(evaluateTerm(term, chunk));
        yield users;
      }
    };
  }

  private BitSet reduceTerms(
      List<Expression> terms, Chunk chunk, BiConsumer<BitSet, BitSet> operation) {
    var users = evaluateTerm(terms.getFirst(), chunk);
    terms.stream().skip(1).forEach(term -> operation.accept(users, evaluateTerm(term, chunk)));
    return users;
  }
}
