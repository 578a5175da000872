package dev.doorbuster.stats.activity;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.imports.ColumnMapping;
import dev.doorbuster.platform.imports.ImportFile;
import dev.doorbuster.platform.imports.ImportReport;
import dev.doorbuster.platform.imports.ImportRow;
import dev.doorbuster.platform.web.ImportOptions;
import dev.doorbuster.platform.web.Upload;
import dev.doorbuster.stats.activity.store.ActivityEvent;
import dev.doorbuster.stats.activity.store.ActivityWriter;
import dev.doorbuster.stats.calendar.BusinessCalendar;
import dev.doorbuster.stats.calendar.LenientDateParser;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Service;

/** Records the activity in a CSV or XLSX file. */
@Service
class ActivityImportService {

  private static final int CHUNK_SIZE = 50_000;
  private static final ColumnMapping COLUMNS =
      ColumnMapping.load("activity").require("userId").require("day");

  private final ActivityWriter writer;
  private final BusinessCalendar calendar;

  /** Lenient date parsing is slow, and most files have few distinct values. */
  private final LoadingCache<String, LocalDate> parsedDays;

  ActivityImportService(ActivityWriter writer, BusinessCalendar calendar) {
    this.writer = writer;
    this.calendar = calendar;
    this.parsedDays =
        Caffeine.newBuilder()
            .maximumSize(10_000)
            .executor(Runnable::run)
            .build(text -> LenientDateParser.parseDay(text, calendar));
  }

  ImportReport importFile(Upload upload, ImportOptions options, String defaultEvent) {
    return ImportFile.read(
        upload,
        options,
        COLUMNS,
        file ->
            file.importRows(CHUNK_SIZE, rows -> importChunk(rows, defaultEvent, options.dryRun())));
  }

  private void importChunk(List<ImportRow> rows, String defaultEvent, boolean dryRun) {
    var activities = new ArrayList<ActivityEvent>();
    rows.forEach(row -> row.runOrReject(() -> activities.add(parseRow(row, defaultEvent))));
    if (!dryRun) {
      writer.recordActivity(activities);
    }
  }

  private ActivityEvent parseRow(ImportRow row, String defaultEvent) {
    var userId = Validation.requireId("userId", row.getId("userId"));
    var event = row.getId("event");
    var day = parsedDays.get(Validation.requirePresent("day", row.getId("day")));
    // Analytics tools allow names such as "Order Completed", but an event's name is an id.
    return new ActivityEvent(
        event == null ? defaultEvent : Validation.requireId("event", event.replace(' ', '_')),
        calendar.resolveWriteDay("day", day),
        List.of(userId));
  }
}
