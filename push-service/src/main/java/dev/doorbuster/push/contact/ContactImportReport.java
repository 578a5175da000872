package dev.doorbuster.push.contact;

import dev.doorbuster.platform.imports.ImportReport.ColumnReport;
import dev.doorbuster.platform.imports.ImportReport.RowError;
import java.util.List;

/**
 * The result of a contact import. All numbers count rows.
 *
 * @param unsubscribed the rows whose opt-out was applied, including rejected ones
 */
record ContactImportReport(
    long accepted,
    long rejected,
    long created,
    long updated,
    long unsubscribed,
    List<RowError> errors,
    List<ColumnReport> columns) {}
