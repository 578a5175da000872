package dev.doorbuster.stats.activity.store;

import dev.doorbuster.stats.bitmap.Chunks;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import org.roaringbitmap.RoaringBitmap;

/** The daily bits that one write sets. */
public final class BitmapUpdateBatch {

  private final Map<BitmapKey, RoaringBitmap> usersByKey = new HashMap<>();

  public BitmapUpdateBatch addUsers(String event, LocalDate day, int[] indexes) {
    Chunks.splitIndexes(indexes)
        .forEach((chunk, users) -> addUsers(new BitmapKey(event, chunk, day), users));
    return this;
  }

  public void addUsers(BitmapKey dayKey, RoaringBitmap users) {
    usersByKey.computeIfAbsent(dayKey, _ -> new RoaringBitmap()).or(users);
  }

  Map<BitmapKey, RoaringBitmap> getUsersByKey() {
    return usersByKey;
  }
}
