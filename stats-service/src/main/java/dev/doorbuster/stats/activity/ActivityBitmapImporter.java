package dev.doorbuster.stats.activity;

import static dev.doorbuster.stats.bitmap.Chunks.USERS_PER_CHUNK;
import static dev.doorbuster.stats.userindex.UserIndexService.DIRECT_ID_LIMIT;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.web.Upload;
import dev.doorbuster.stats.activity.store.ActivityEvent;
import dev.doorbuster.stats.activity.store.ActivityWriter;
import dev.doorbuster.stats.activity.store.BitmapKey;
import dev.doorbuster.stats.activity.store.BitmapUpdateBatch;
import dev.doorbuster.stats.bitmap.RedisBitmapReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.BitSetUtil;
import org.springframework.stereotype.Component;

/** Imports a Redis bitmap whose offsets are user ids, a few megabytes per transaction. */
@Component
class ActivityBitmapImporter {

  private static final int CHUNKS_PER_TRANSACTION = 16;
  private static final int IDS_PER_TRANSACTION = 50_000;
  private static final int BLOCK_BYTES = 8 << 10;

  /**
   * Each id from {@code DIRECT_ID_LIMIT} up needs a permanent {@code user_index} row. An arbitrary
   * file uploaded by mistake has about half of its bits set.
   */
  private static final long MAX_ASSIGNED_IDS = 50_000_000;

  private final ActivityWriter writer;

  ActivityBitmapImporter(ActivityWriter writer) {
    this.writer = writer;
  }

  /** Returns the number of users in the bitmap, which must equal {@code expectedCount} if given. */
  long importBitmap(
      String event, LocalDate day, @Nullable Long expectedCount, boolean dryRun, Upload upload)
      throws IOException {
    try (var file = upload.spool()) {
      if (expectedCount != null) {
        checkExpectedCount(expectedCount, countUsers(Channels.newInputStream(file.position(0))));
      }
      checkAssignedIdCount(Channels.newInputStream(file.position(DIRECT_ID_LIMIT / 8)));
      var bitmap = Channels.newInputStream(file.position(0));
      return dryRun
          ? countUsers(bitmap)
          : importDirectIds(event, day, bitmap) + importAssignedIds(event, day, bitmap);
    }
  }

  private static void checkExpectedCount(long expectedCount, long count) {
    if (count != expectedCount) {
      throw ApiException.unprocessable(
          "count_mismatch",
          "the bitmap has %d users, but expectedCount is %d; a trailing newline from redis-cli adds 2"
              .formatted(count, expectedCount));
    }
  }

  private static void checkAssignedIdCount(InputStream bitmap) throws IOException {
    if (countUsers(bitmap) > MAX_ASSIGNED_IDS) {
      throw ApiException.unprocessable(
          "limit",
          "the bitmap has more than %d users with ids of %d or above; upload the raw value of a Redis bitmap"
              .formatted(MAX_ASSIGNED_IDS, DIRECT_ID_LIMIT));
    }
  }

  private static long countUsers(InputStream bitmap) throws IOException {
    long count = 0;
    for (BitSet bits; (bits = RedisBitmapReader.readBlock(bitmap, BLOCK_BYTES)) != null; ) {
      count += bits.cardinality();
    }
    return count;
  }

  private long importDirectIds(String event, LocalDate day, InputStream bitmap) throws IOException {
    long count = 0;
    var batch = new BitmapUpdateBatch();
    for (int chunk = 0; chunk * USERS_PER_CHUNK < DIRECT_ID_LIMIT; chunk++) {
      int bitCount = Math.min(USERS_PER_CHUNK, DIRECT_ID_LIMIT - chunk * USERS_PER_CHUNK);
      var bits = RedisBitmapReader.readBlock(bitmap, bitCount / 8);
      if (bits == null) {
        break;
      }
      var users = BitSetUtil.bitmapOf(bits);
      users.runOptimize();
      count += users.getCardinality();
      batch.addUsers(new BitmapKey(event, chunk, day), users);
      if ((chunk + 1) % CHUNKS_PER_TRANSACTION == 0) {
        writer.recordActivity(batch);
        batch = new BitmapUpdateBatch();
      }
    }
    writer.recordActivity(batch);
    return count;
  }

  private long importAssignedIds(String event, LocalDate day, InputStream bitmap)
      throws IOException {
    long count = 0;
    var ids = new ArrayList<String>();
    for (long firstId = DIRECT_ID_LIMIT; ; firstId += BLOCK_BYTES * 8) {
      var bits = RedisBitmapReader.readBlock(bitmap, BLOCK_BYTES);
      if (bits == null || ids.size() >= IDS_PER_TRANSACTION) {
        writer.recordActivity(List.of(new ActivityEvent(event, day, ids)));
        count += ids.size();
        ids.clear();
      }
      if (bits == null) {
        return count;
      }
      for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
        ids.add(Long.toString(firstId + bit));
      }
    }
  }
}
