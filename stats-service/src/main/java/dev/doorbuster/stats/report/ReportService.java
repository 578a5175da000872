package dev.doorbuster.stats.report;

import dev.doorbuster.stats.activity.store.ActivityQueryService;
import dev.doorbuster.stats.activity.store.BitmapVersion;
import dev.doorbuster.stats.calendar.DayRange;
import dev.doorbuster.stats.calendar.Granularity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.springframework.stereotype.Service;

/** Computes the active-users and retention reports. */
@Service
class ReportService {

  /** The number of cohorts, and of return periods, whose bitmaps are in memory together. */
  private static final int BLOCK_SIZE = 32;

  private final ActivityQueryService activityQueries;

  ReportService(ActivityQueryService activityQueries) {
    this.activityQueries = activityQueries;
  }

  record PeriodCount(String period, long count) {}

  record ActiveUsersResponse(List<PeriodCount> items, long distinct) {}

  ActiveUsersResponse countActiveUsers(String event, DayRange range, Granularity granularity) {
    var counts = activityQueries.countUsersByPeriod(event, range, granularity);
    var items = new ArrayList<PeriodCount>();
    for (var period : granularity.splitRange(range)) {
      long count = counts.byPeriod().get(items.size());
      items.add(new PeriodCount(granularity.formatPeriod(period.from()), count));
    }
    return new ActiveUsersResponse(items, counts.distinct());
  }

  /**
   * Each bitmap is intersected with many others, so it is fetched once and intersected in the JVM.
   * Redis would store and then count each intersection, and block sale traffic meanwhile.
   */
  void fillRetentionTable(RetentionTable table, String startEvent, String returnEvent) {
    activityQueries.forEachChunk(chunk -> {
      var cohorts = activityQueries.findPeriodVersions(chunk, startEvent, table.getCohorts());
      var returnPeriods =
          activityQueries.findPeriodVersions(chunk, returnEvent, table.getReturnPeriods());
      for (int first = 0; first < cohorts.size(); first += BLOCK_SIZE) {
        addCohortBlock(table, first, sliceBlock(cohorts, first, cohorts.size()), returnPeriods);
      }
    });
  }

  private void addCohortBlock(
      RetentionTable table,
      int firstCohort,
      List<List<BitmapVersion>> cohorts,
      List<List<BitmapVersion>> returnPeriods) {
    var loaded = new HashMap<List<BitmapVersion>, int[]>();
    var cohortUsers = activityQueries.loadPeriodUsers(cohorts, loaded);
    for (int i = 0; i < cohorts.size(); i++) {
      table.addSize(firstCohort + i, countIntersection(cohortUsers.get(i), cohortUsers.get(i)));
    }
    int end = table.getRowEnd(firstCohort + cohorts.size() - 1);
    for (int from = firstCohort; from < end; from += BLOCK_SIZE) {
      var block = sliceBlock(returnPeriods, from, end);
      var returnUsers = activityQueries.loadPeriodUsers(block, new HashMap<>(loaded));
      for (int cohort = firstCohort; cohort < firstCohort + cohorts.size(); cohort++) {
        var users = cohortUsers.get(cohort - firstCohort);
        int to = Math.min(from + block.size(), table.getRowEnd(cohort));
        for (int period = Math.max(from, cohort); period < to; period++) {
          int returnedCount = countIntersection(users, returnUsers.get(period - from));
          table.addReturned(cohort, period, returnedCount);
        }
      }
    }
  }

  private static <T> List<T> sliceBlock(List<T> items, int from, int end) {
    return items.subList(from, Math.min(end, from + BLOCK_SIZE));
  }

  /** The JIT compiler vectorizes this loop for ints. On Arm, longs are six times slower. */
  private static int countIntersection(int[] left, int[] right) {
    int count = 0;
    for (int i = 0, length = Math.min(left.length, right.length); i < length; i++) {
      count += Integer.bitCount(left[i] & right[i]);
    }
    return count;
  }
}
