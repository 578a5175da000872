package dev.doorbuster.platform.messaging.parked;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.error.TransientFailureClassifier;
import dev.doorbuster.platform.messaging.consumer.BatchEventProcessor;
import dev.doorbuster.platform.messaging.parked.ParkedEventRepository.ParkedEvent;
import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.platform.persistence.Uuids;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

@Service
class ParkedEventService {

  private static final CursorPageRequest FIRST_PAGE = new CursorPageRequest(20, null, false);

  private final AtomicBoolean replayRequested = new AtomicBoolean();
  private final ParkedEventRepository repository;
  private final BatchEventProcessor processor;

  /** Null unless a replay of all events is running. Only the replay job's thread uses it. */
  private @Nullable CursorPageRequest nextPage;

  ParkedEventService(ParkedEventRepository repository, BatchEventProcessor processor) {
    this.repository = repository;
    this.processor = processor;
  }

  CursorPage<ParkedEvent> findPage(CursorPageRequest pageRequest) {
    return repository.findPage(pageRequest);
  }

  ParkedEvent replay(String id) {
    var event = getById(id);
    processor.replay(
        repository.getPayload(event.id()),
        event.handler(),
        (_, _, cause) -> {
          throw ApiException.unprocessable(
              "still_fails", ParkedEventRepository.describeFailure(cause));
        });
    repository.deleteById(event.id());
    return event;
  }

  /** Schedules a replay of all parked events, and returns their number. */
  long requestReplayOfAll() {
    long count = repository.countAll();
    replayRequested.set(true);
    return count;
  }

  /** Returns whether more pages follow. After a transient failure, the page is replayed again. */
  boolean replayNextPage() {
    if (nextPage == null) {
      if (!replayRequested.getAndSet(false)) {
        return false;
      }
      nextPage = FIRST_PAGE;
    }
    var page = repository.findPage(nextPage);
    for (var event : page.items()) {
      try {
        var _ = replay(event.id().toString());
      } catch (ApiException failure) {
        // Otherwise the event still fails and stays parked, or an admin has removed it.
        if (TransientFailureClassifier.isTransient(failure)) {
          throw failure;
        }
      }
    }
    nextPage =
        page.next() == null ? null : new CursorPageRequest(FIRST_PAGE.limit(), page.next(), false);
    return nextPage != null;
  }

  ParkedEvent discard(String id) {
    var event = getById(id);
    repository.deleteById(event.id());
    return event;
  }

  private ParkedEvent getById(String id) {
    return Uuids.tryParse(id)
        .flatMap(repository::findById)
        .orElseThrow(() -> ApiException.notFound("parked event", id));
  }
}
