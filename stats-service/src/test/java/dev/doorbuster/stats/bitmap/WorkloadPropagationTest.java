package dev.doorbuster.stats.bitmap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.platform.bulkhead.Workload;
import dev.doorbuster.platform.bulkhead.WorkloadContext;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkloadPropagationTest {
  @Test
  void concurrentTasksUseTheCallersWorkload() {
    new WorkloadContext(Workload.QUERY, () -> false).attach();
    try {
      assertThat(
              Chunks.mapConcurrently(List.of(1, 2), _ -> WorkloadContext.getCurrent().workload()))
          .containsExactly(Workload.QUERY, Workload.QUERY);
    } finally {
      WorkloadContext.detach();
    }
  }
}
