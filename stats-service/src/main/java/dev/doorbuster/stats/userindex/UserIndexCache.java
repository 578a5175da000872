package dev.doorbuster.stats.userindex;

import java.nio.ByteBuffer;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * An open-addressing hash table from 128 bits of a user id's SHA-256 to its index. A slot takes 20
 * bytes for any id length, where an entry of a general-purpose cache takes 170, so the largest
 * request fits. The table is cleared when it is full.
 */
final class UserIndexCache {
  static final int UNKNOWN = -1;

  private static final int INITIAL_SLOT_COUNT = 1024;

  private final int maxSize;

  /** Two longs per slot. */
  private long[] digests = new long[2 * INITIAL_SLOT_COUNT];

  /** Zero marks a free slot: it is a direct id, and never an assigned index. */
  private int[] indexes = new int[INITIAL_SLOT_COUNT];

  private int size;

  UserIndexCache(int maxSize) {
    this.maxSize = maxSize;
  }

  /** Returns the index of {@code userId}, or {@link #UNKNOWN}. */
  int getIndex(String userId) {
    var digest = computeDigest(userId);
    synchronized (this) {
      int index = indexes[findSlot(digest.getLong(0), digest.getLong(8))];
      return index == 0 ? UNKNOWN : index;
    }
  }

  void putIndexes(Map<String, Integer> indexesByUserId) {
    if (maxSize > 0) {
      indexesByUserId.forEach((userId, index) -> putIndex(computeDigest(userId), index));
    }
  }

  private synchronized void putIndex(ByteBuffer digest, int index) {
    if (size == maxSize) {
      resetTable(INITIAL_SLOT_COUNT);
    } else if (size >= indexes.length / 4 * 3) {
      var oldDigests = digests;
      var oldIndexes = indexes;
      resetTable(2 * oldIndexes.length);
      for (int slot = 0; slot < oldIndexes.length; slot++) {
        if (oldIndexes[slot] != 0) {
          insertEntry(oldDigests[2 * slot], oldDigests[2 * slot + 1], oldIndexes[slot]);
        }
      }
    }
    insertEntry(digest.getLong(0), digest.getLong(8), index);
  }

  private void resetTable(int slotCount) {
    digests = new long[2 * slotCount];
    indexes = new int[slotCount];
    size = 0;
  }

  private void insertEntry(long high, long low, int index) {
    int slot = findSlot(high, low);
    if (indexes[slot] == 0) {
      size++;
    }
    digests[2 * slot] = high;
    digests[2 * slot + 1] = low;
    indexes[slot] = index;
  }

  /** Returns the slot that holds the digest, or else the free slot for it. */
  private int findSlot(long high, long low) {
    int mask = indexes.length - 1;
    int slot = (int) low & mask;
    while (indexes[slot] != 0 && (digests[2 * slot] != high || digests[2 * slot + 1] != low)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private static ByteBuffer computeDigest(String userId) {
    return ByteBuffer.wrap(DigestUtils.sha256(userId));
  }
}
