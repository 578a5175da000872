package dev.doorbuster.stats.activity.store;

import dev.doorbuster.stats.calendar.DayRange;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A snapshot of the bitmap versions of one event in one chunk, indexed by day. */
final class BitmapVersionIndex {

  private final NavigableMap<LocalDate, BitmapVersion> days = new TreeMap<>();
  private final NavigableMap<LocalDate, BitmapVersion> weeks = new TreeMap<>();

  void addVersion(BitmapVersion version) {
    (version.key().weekly() ? weeks : days).put(version.key().day(), version);
  }

  /** Returns a version for each day of {@code range} that has activity. */
  List<BitmapVersion> getDailyVersions(DayRange range) {
    return new ArrayList<>(days.subMap(range.from(), true, range.to(), true).values());
  }

  /** Returns the fewest daily and weekly bitmaps whose union is the users of {@code range}. */
  List<BitmapVersion> getCoveringVersions(DayRange range) {
    var versions = new ArrayList<BitmapVersion>();
    var nextDay = range.from();
    for (var week : weeks.subMap(range.from(), true, range.to(), true).entrySet()) {
      var monday = week.getKey();
      var sunday = monday.plusDays(6);
      if (!sunday.isAfter(range.to()) && days.subMap(monday, true, sunday, true).size() > 1) {
        versions.addAll(days.subMap(nextDay, monday).values());
        versions.add(week.getValue());
        nextDay = sunday.plusDays(1);
      }
    }
    versions.addAll(days.subMap(nextDay, range.to().plusDays(1)).values());
    return versions;
  }
}
