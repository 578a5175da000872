package dev.doorbuster.stats.signin;

import dev.doorbuster.platform.batch.ItemResult;
import dev.doorbuster.platform.batch.RequestBatcher;
import dev.doorbuster.platform.batch.RequestBatcherFactory;
import dev.doorbuster.stats.activity.store.ActivityWriter;
import dev.doorbuster.stats.bitmap.RedisBitmapReader;
import dev.doorbuster.stats.calendar.BusinessCalendar;
import dev.doorbuster.stats.epoch.CacheEpochService;
import dev.doorbuster.stats.signin.SignInWriter.SignInCommand;
import dev.doorbuster.stats.signin.SignInWriter.SignInResult;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Serves sign-ins from the cache where it can, and batches the rest into one transaction. */
@Service
class SignInService {

  private static final int BLOCK_BYTES = 8 << 10;

  private final SignInWriter writer;
  private final SignInCache cache;
  private final CacheEpochService epochs;
  private final SignInRepository repository;
  private final ActivityWriter activityWriter;
  private final BusinessCalendar calendar;
  private final RequestBatcher<SignInCommand, SignInResult> batcher;

  SignInService(
      SignInWriter writer,
      SignInCache cache,
      CacheEpochService epochs,
      SignInRepository repository,
      ActivityWriter activityWriter,
      BusinessCalendar calendar,
      RequestBatcherFactory batcherFactory) {
    this.writer = writer;
    this.cache = cache;
    this.epochs = epochs;
    this.repository = repository;
    this.activityWriter = activityWriter;
    this.calendar = calendar;
    this.batcher = batcherFactory.start("sign-ins", 500, this::processSignIns);
  }

  CompletableFuture<SignInResult> submitSignIn(String userId, @Nullable LocalDate day) {
    var resolvedDay = calendar.resolveWriteDay("day", day);
    boolean backfill = day != null && day.isBefore(calendar.getToday());
    // Deleting the cached bitmap could not replace the delay, because Redis can roll that back.
    return batcher
        .submit(new SignInCommand(userId, resolvedDay, backfill))
        .thenCompose(result ->
            result.cacheAffected()
                ? CacheEpochService.createLeaseExpiryFuture().thenApply(_ -> result)
                : CompletableFuture.completedFuture(result));
  }

  SignInBitmap getSignIns(String userId) {
    var bitmap = cache.findBitmaps(List.of(userId)).get(userId);
    if (bitmap == null) {
      var epoch = epochs.getLatestEpoch();
      bitmap = repository.findByUserId(userId);
      cache.putBitmaps(epoch, Map.of(userId, bitmap));
    }
    return bitmap;
  }

  /**
   * Imports a Redis bitmap whose offset 0 is {@code firstDay}. It publishes no events, because the
   * shop has already rewarded those days. The activity commits first and in bounded transactions,
   * so that its locks do not block current sign-ins.
   */
  void importHistory(String userId, LocalDate firstDay, InputStream bitmap) throws IOException {
    var days = new ArrayList<LocalDate>();
    var blockStart = calendar.resolveWriteDay("firstDay", firstDay);
    for (BitSet bits; (bits = RedisBitmapReader.readBlock(bitmap, BLOCK_BYTES)) != null; ) {
      bits.stream()
          .mapToObj(blockStart::plusDays)
          .forEach(day -> days.add(calendar.resolveWriteDay("the bitmap's day", day)));
      blockStart = blockStart.plusDays(BLOCK_BYTES * 8);
    }
    if (!days.isEmpty()) {
      activityWriter.recordActivity(
          days.stream()
              .flatMap(day -> SignInWriter.toActivityEvents(userId, day).stream())
              .toList());
      if (writer.mergeDays(userId, days)) {
        CacheEpochService.createLeaseExpiryFuture().join();
      }
    }
  }

  private List<ItemResult<SignInResult>> processSignIns(List<SignInCommand> commands) {
    var cached =
        cache.findBitmaps(commands.stream().map(SignInCommand::userId).distinct().toList());
    var today = calendar.getToday();
    var repeats = new HashMap<SignInCommand, SignInResult>();
    var writes = new ArrayList<SignInCommand>();
    for (var command : commands) {
      var bitmap = cached.get(command.userId());
      if (bitmap != null && bitmap.containsDay(command.day())) {
        repeats.put(command, SignInResult.of(false, command.day(), bitmap, today));
      } else {
        writes.add(command);
      }
    }
    var written =
        new ArrayDeque<SignInResult>(writes.isEmpty() ? List.of() : writer.recordSignIns(writes));
    var results = new ArrayList<ItemResult<SignInResult>>();
    for (var command : commands) {
      results.add(
          ItemResult.success(Objects.requireNonNullElseGet(repeats.get(command), written::remove)));
    }
    return results;
  }
}
