package dev.doorbuster.console.client.model;

import java.util.List;

/** Of the {@code size} users in {@code period}, {@code returned[k]} returned k periods later. */
public record RetentionCohort(String period, long size, List<Long> returned) {
  public long getPercentage(int periodsLater) {
    return size == 0 ? 0 : Math.round(100.0 * returned.get(periodsLater) / size);
  }
}
