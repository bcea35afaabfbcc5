package org.synclab.ui.servers.internal;

import java.util.List;
import java.util.Locale;
import org.synclab.servers.Measurement;
import org.synclab.servers.Measurement.Replies;
import org.synclab.ui.views.widgets.Rows;

/** A row of figures for each measurement. */
final class ResultRows {
    private static final List<String> HEADERS =
            List.of("Server", "Clients", "Mean (ms)", "99 % (ms)", "Per second", "At once", "Workers", "Replies");

    private ResultRows() {}

    static Rows of(List<Measurement> results) {
        return Rows.of(HEADERS, results.stream().map(ResultRows::cells).toList());
    }

    private static List<Rows.Cell> cells(Measurement result) {
        Replies replies = result.replies();
        return Rows.marked(
                !replies.allRight(),
                result.model(),
                result.clients(),
                decimal(replies.meanMs()),
                decimal(replies.p99Ms()),
                decimal(replies.perSecond()),
                result.usage().map(usage -> String.valueOf(usage.atOnce())).orElse(""),
                result.usage().map(usage -> String.valueOf(usage.workers())).orElse(""),
                replies.summary());
    }

    private static String decimal(double value) {
        return Double.isNaN(value) ? "" : String.format(Locale.ROOT, "%.1f", value);
    }
}
