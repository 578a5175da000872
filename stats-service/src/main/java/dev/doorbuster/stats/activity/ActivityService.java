package dev.doorbuster.stats.activity;

import dev.doorbuster.platform.batch.ItemResult;
import dev.doorbuster.platform.batch.RequestBatcher;
import dev.doorbuster.platform.batch.RequestBatcherFactory;
import dev.doorbuster.stats.activity.store.ActivityEvent;
import dev.doorbuster.stats.activity.store.ActivityWriter;
import java.util.Collections;
import java.util.List;
import org.springframework.stereotype.Service;

/** Records activity from JSON requests. Concurrent small requests share one transaction. */
@Service
class ActivityService {

  /** A request with more ids bypasses the batcher, where it would delay the small requests. */
  private static final int MAX_BATCHED_IDS = 100;

  private final ActivityWriter writer;
  private final RequestBatcher<ActivityEvent, Boolean> batcher;

  ActivityService(ActivityWriter writer, RequestBatcherFactory batcherFactory) {
    this.writer = writer;
    this.batcher =
        batcherFactory.start(
            "activity",
            500,
            activities -> {
              writer.recordActivity(activities);
              return Collections.nCopies(activities.size(), ItemResult.success(true));
            });
  }

  void recordActivity(ActivityEvent activity) {
    if (activity.userIds().size() <= MAX_BATCHED_IDS) {
      batcher.submitAndWait(activity);
    } else {
      writer.recordActivity(List.of(activity));
    }
  }
}
