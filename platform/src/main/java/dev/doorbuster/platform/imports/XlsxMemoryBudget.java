package dev.doorbuster.platform.imports;

import dev.doorbuster.platform.error.ApiException;
import java.util.concurrent.Semaphore;

/** Limits the shared strings of all open workbooks, which stay in memory, to half of the heap. */
final class XlsxMemoryBudget {

  private static final int TOTAL_MEGABYTES = (int) (Runtime.getRuntime().maxMemory() >> 21);
  private static final Semaphore MEGABYTES = new Semaphore(TOTAL_MEGABYTES);

  /** A part of the budget, which must be released once. */
  record Reservation(int megabytes) {
    void release() {
      MEGABYTES.release(megabytes);
    }
  }

  private XlsxMemoryBudget() {}

  static Reservation reserve(long bytes) {
    int megabytes = Math.toIntExact(bytes >> 20);
    if (megabytes > TOTAL_MEGABYTES) {
      throw ApiException.tooLarge(
          "the workbook's text needs %d MB of memory, and the limit is %d MB; save it as CSV UTF-8"
              .formatted(megabytes, TOTAL_MEGABYTES));
    }
    if (!MEGABYTES.tryAcquire(megabytes)) {
      throw ApiException.unavailable("another large workbook is being imported");
    }
    return new Reservation(megabytes);
  }
}
