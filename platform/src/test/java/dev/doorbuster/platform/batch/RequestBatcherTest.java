package dev.doorbuster.platform.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.platform.error.ExceptionTranslator;
import dev.doorbuster.platform.tracing.TracingService;
import dev.doorbuster.sample.SampleApplication;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.dao.DataAccessResourceFailureException;

class RequestBatcherTest {

  private final List<List<Integer>> batches = new ArrayList<>();

  @Test
  void requestsQueuedDuringABatchShareTheNextBatch() {
    assertThat(submitAndGetStatuses(4, _ -> {})).containsOnly(200);
    assertThat(batches).containsExactly(List.of(1, 2, 3, 4));
  }

  @Test
  void invalidItemFailsWithoutFailingItsBatch() {
    var statuses =
        submitAndGetStatuses(
            5,
            items -> {
              if (items.contains(3)) {
                throw new InvalidFieldException("item", "is bad");
              }
            });
    assertThat(statuses).containsExactly(200, 200, 400, 200, 200);
  }

  @Test
  void transientFailureRejectsAllQueuedRequestsAfterOneAttempt() {
    var statuses =
        submitAndGetStatuses(
            250,
            _ -> {
              throw new DataAccessResourceFailureException("down");
            });
    assertThat(statuses).containsOnly(503);
    assertThat(batches).hasSize(1);
  }

  @Test
  void fullQueueRejectsImmediately() {
    assertThat(submitAndGetStatuses(20_001, _ -> {}).getLast()).isEqualTo(503);
  }

  /** Queues the items 1 to {@code count} while item 0 blocks the batcher. */
  private List<Integer> submitAndGetStatuses(int count, Consumer<List<Integer>> work) {
    var busy = new CompletableFuture<Void>();
    var queued = new CompletableFuture<Void>();
    try (var batcher =
        new RequestBatcher<Integer, Integer>(
            "test",
            100,
            1,
            SampleApplication.service().getBean(TracingService.class),
            items -> {
              if (items.contains(0)) {
                busy.complete(null);
                queued.join();
              } else {
                batches.add(items);
                work.accept(items);
              }
              return items.stream().map(ItemResult::success).toList();
            })) {
      var _ = batcher.submit(0);
      busy.join();
      var futures = IntStream.rangeClosed(1, count).mapToObj(batcher::submit).toList();
      queued.complete(null);
      return futures.stream()
          .map(future ->
              future
                  .handle((_, failure) ->
                      failure == null ? 200 : ExceptionTranslator.translate(failure).status())
                  .join())
          .toList();
    }
  }
}
