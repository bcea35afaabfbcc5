package org.synclab.charts.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.synclab.charts.Extract;
import org.synclab.charts.Picture;
import org.synclab.charts.RunCharts;
import org.synclab.charts.report.Html;
import org.synclab.charts.report.Part;
import org.synclab.charts.report.RunReport;
import org.synclab.trace.Origin;
import org.synclab.trace.Trace;

/** The self-contained web page on a run: its report, and then its pictures, output and sources. */
public final class RunPage {
    private static final int MAX_LINES = 1000;

    private RunPage() {}

    /** The whole page. */
    public static String html(Extract extract, Picture diagram) {
        Trace trace = extract.trace();
        Origin origin = trace.origin();
        List<Part> parts = new ArrayList<>(List.of(
                new Part.Heading(extract.hasAllSteps() ? "Diagram" : "Diagram of " + extract.range()),
                new Part.Pictures(List.of(diagram.svg()), true)));
        List<Picture> charts = RunCharts.of(trace);
        if (!charts.isEmpty()) {
            parts.addAll(List.of(new Part.Heading("Charts"), drawn(charts)));
        }
        List<String> output = trace.output();
        if (!output.isEmpty()) {
            String more = output.size() > MAX_LINES
                    ? "\n… and " + Texts.number(output.size() - MAX_LINES) + " more lines"
                    : "";
            parts.addAll(List.of(
                    new Part.Heading("Output"),
                    new Part.Code(output.stream().limit(MAX_LINES).collect(Collectors.joining("\n", "", more)))));
        }
        parts.addAll(
                List.of(new Part.Heading("Scenario"), new Part.Note(origin.file()), new Part.Code(origin.source())));
        origin.sources().forEach((name, text) -> {
            if (!name.equals(origin.file())) {
                parts.addAll(List.of(new Part.Note(name), new Part.Code(text)));
            }
        });
        return Html.page(RunReport.of(trace).and(parts));
    }

    private static Part drawn(List<Picture> charts) {
        try {
            return new Part.Pictures(charts.stream().map(Picture::svg).toList(), false);
        } catch (NoFontsException e) {
            return new Part.Note("Left out, because " + e.getMessage() + ".");
        }
    }
}
