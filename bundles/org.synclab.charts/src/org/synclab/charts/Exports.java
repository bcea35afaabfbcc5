package org.synclab.charts;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.synclab.charts.diagram.Excerpt;
import org.synclab.charts.internal.Endings;
import org.synclab.charts.internal.RunPage;
import org.synclab.charts.internal.ShiVizLog;
import org.synclab.files.AtomicFiles;
import org.synclab.trace.Causality;
import org.synclab.trace.Event;
import org.synclab.trace.Trace;

/** Writes a trace for other tools and for people. */
public final class Exports {
    /** The file endings that {@link #write} knows. */
    public static final List<String> ENDINGS = List.of(".svg", ".png", ".html", ".csv", ".log");

    private Exports() {}

    /**
     * Writes atomically what the file's ending asks for: the diagram as {@code .svg} or {@code .png}, a report as
     * {@code .html}, the events as {@code .csv}, or a ShiViz {@code .log}.
     *
     * @return what was left out, as a sentence, if the trace is beyond the format's limit
     * @throws IllegalArgumentException if the ending is none of these
     */
    public static Optional<String> write(Trace trace, Path file) throws IOException {
        String ending = Endings.of(file, ENDINGS);
        switch (ending) {
            case ".csv" -> {
                AtomicFiles.write(file, out -> writeEvents(trace, out));
                return Optional.empty();
            }
            case ".log" -> {
                ShiVizLog log = new ShiVizLog(trace);
                AtomicFiles.write(file, log::writeTo);
                return log.omission();
            }
            case ".html" -> {
                Excerpt diagram = Excerpt.of(trace, ending);
                AtomicFiles.write(file, RunPage.html(trace, diagram.withoutCaption()));
                return diagram.omission();
            }

            default -> {
                Excerpt diagram = Excerpt.of(trace, ending);
                diagram.write(file);
                return diagram.omission();
            }
        }
    }

    /** The space-time diagram, with the verdict as its caption. Of a huge trace it shows a part, and says which. */
    public static Picture diagram(Trace trace) {
        return Excerpt.of(trace, ".svg");
    }

    private static void writeEvents(Trace trace, Writer out) throws IOException {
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
        for (Event event : trace.events()) {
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
