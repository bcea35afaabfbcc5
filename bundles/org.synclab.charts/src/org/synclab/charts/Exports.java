package org.synclab.charts;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.synclab.charts.diagram.Excerpt;
import org.synclab.charts.internal.RunPage;
import org.synclab.charts.internal.ShiVizLog;
import org.synclab.charts.internal.SteppingPage;
import org.synclab.charts.report.Markdown;
import org.synclab.charts.report.Unrolling;
import org.synclab.files.AtomicFiles;
import org.synclab.trace.Causality;
import org.synclab.trace.Event;
import org.synclab.trace.Trace;

/** Writes a trace for other tools and for people. */
public final class Exports {
    private Exports() {}

    /** Writes all of a run, without its variables, in the format that the file's ending asks for. */
    public static Optional<String> write(Trace trace, Path file) throws IOException {
        return write(Extract.whole(trace, Moments.UNKNOWN), Format.of(file), file);
    }

    /**
     * Writes the file atomically.
     *
     * @return what was left out, if the run is beyond the format's limit or its variables are unknown
     */
    public static Optional<String> write(Extract extract, Format format, Path file) throws IOException {
        List<String> omissions = switch (format) {
            case SVG, PNG, TIKZ -> {
                Excerpt diagram = Excerpt.of(extract, format.ending());
                diagram.write(file);
                yield diagram.omission().stream().toList();
            }
            case REPORT -> {
                Excerpt diagram = Excerpt.of(extract, format.ending());
                AtomicFiles.write(file, RunPage.html(extract, diagram.withoutCaption()));
                yield diagram.omission().stream().toList();
            }
            case INTERACTIVE -> {
                SteppingPage page = new SteppingPage(extract);
                AtomicFiles.write(file, page.html());
                yield page.omissions();
            }
            case MARKDOWN -> {
                Unrolling steps = Unrolling.of(extract, Unrolling.MAX_STEPS);
                AtomicFiles.write(file, Markdown.page(steps.report()));
                yield steps.omissions();
            }
            case CSV -> {
                AtomicFiles.write(file, out -> writeEvents(extract, out));
                yield List.of();
            }
            case SHIVIZ -> {
                ShiVizLog log = new ShiVizLog(extract.trace());
                AtomicFiles.write(file, log::writeTo);
                yield log.omission().stream().toList();
            }
        };
        return omissions.stream().reduce((one, other) -> one + " " + other);
    }

    /** The space-time diagram, with the verdict as its caption. Of a huge trace it shows a part, and says which. */
    public static Picture diagram(Trace trace, Moments moments) {
        return Excerpt.of(Extract.whole(trace, moments), ".svg");
    }

    private static void writeEvents(Extract extract, Writer out) throws IOException {
        Trace trace = extract.trace();
        Csv.row(
                out,
                List.of(
                        "event",
                        "step",
                        "time",
                        "lifeline",
                        "kind",
                        "name",
                        "text",
                        "peer",
                        "cause",
                        "lamport",
                        "line"));
        Causality causality = new Causality(trace);
        for (Event event : trace.events().subList(extract.from(), extract.to())) {
            if (event.lifeline() > 0 && !extract.shows(trace.lifelines().get(event.lifeline()))) {
                continue;
            }
            Csv.row(
                    out,
                    List.of(
                            event.index(),
                            event.step(),
                            event.time(),
                            trace.lifelines().get(event.lifeline()),
                            event.kind().word(),
                            event.name(),
                            event.text(),
                            event.peer() == Event.NONE ? "" : trace.lifelines().get(event.peer()),
                            event.cause() == Event.NONE ? "" : event.cause(),
                            event.kind().isCausal() ? causality.lamport(event.index()) : "",
                            event.line() == 0 ? "" : event.line()));
        }
    }
}
