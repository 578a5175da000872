package dev.doorbuster.testkit;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs tasks concurrently, to test race conditions. */
public final class ConcurrentRunner {

  private ConcurrentRunner() {}

  /** Starts {@code count} tasks from a barrier and returns their results in index order. */
  public static <T> List<T> run(int count, IntFunction<T> task) {
    var startBarrier = new Phaser(count);
    List<CompletableFuture<T>> tasks =
        IntStream.range(0, count)
            .mapToObj(index ->
                CompletableFuture.supplyAsync(
                    () -> {
                      startBarrier.arriveAndAwaitAdvance();
                      return task.apply(index);
                    },
                    Thread::startVirtualThread))
            .toList();
    try {
      return tasks.stream().map(CompletableFuture::join).toList();
    } catch (CompletionException e) {
      if (e.getCause() instanceof AssertionError failure) {
        throw failure;
      }
      throw e;
    }
  }

  @SafeVarargs
  public static <T> List<T> run(Supplier<T>... tasks) {
    return run(tasks.length, index -> tasks[index].get());
  }
}
