package dev.doorbuster.seckill.sale;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.api.Test;

class SaleTimelineTest {
  @Test
  void longTimelineIsBoundedAndKeepsItsTotals() {
    var timeline = SaleTimeline.EMPTY;
    for (int second = 0; second < 1000; second++) {
      timeline = timeline.addActivity(Instant.ofEpochSecond(second), 3, 1);
    }

    assertThat(timeline.intervalSeconds()).isEqualTo(16);
    assertThat(timeline.points()).hasSize(63).startsWith(new SaleTimeline.Point(0, 48, 16));
    assertThat(timeline.points().stream().mapToLong(SaleTimeline.Point::entries).sum())
        .isEqualTo(3000);
  }
}
