package dev.doorbuster.platform.batch;

import dev.doorbuster.platform.error.TransientFailureClassifier;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Isolates the items that make a batch fail. */
public final class BatchBisector {

  private BatchBisector() {}

  /**
   * Runs {@code processor} on {@code items} and, if it throws, recursively on each half. It must be
   * atomic. A transient failure is rethrown, since no item caused it.
   */
  public static <T> void run(
      List<T> items, Consumer<List<T>> processor, BiConsumer<T, RuntimeException> failureHandler) {
    try {
      processor.accept(items);
    } catch (RuntimeException failure) {
      if (TransientFailureClassifier.isTransient(failure)) {
        throw failure;
      }
      if (items.size() == 1) {
        failureHandler.accept(items.getFirst(), failure);
        return;
      }
      int middle = items.size() / 2;
      run(items.subList(0, middle), processor, failureHandler);
      run(items.subList(middle, items.size()), processor, failureHandler);
    }
  }
}
