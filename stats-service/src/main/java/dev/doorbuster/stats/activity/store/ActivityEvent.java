package dev.doorbuster.stats.activity.store;

import java.time.LocalDate;
import java.util.List;

/** States that {@code userIds} did {@code event} on {@code day}. */
public record ActivityEvent(String event, LocalDate day, List<String> userIds) {

  public static final String ACTIVE = "active";
}
