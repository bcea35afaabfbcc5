package org.synclab.charts.report;

import java.util.List;
import java.util.stream.Stream;

/**
 * What is said about a run, a check, a test or a submission. It is worded once; {@link PlainText}, {@link Html} and the
 * window each set it in their own way.
 *
 * @param title whose report it is
 * @param circumstances how the result came about, or empty
 */
public record Report(String title, String circumstances, List<Part> parts) {
    /** Copies the parts. */
    public Report {
        parts = List.copyOf(parts);
    }

    /** The same with more at its end. */
    public Report and(List<Part> more) {
        return new Report(
                title,
                circumstances,
                Stream.concat(parts.stream(), more.stream()).toList());
    }
}
