package org.synclab.cli.internal.commands;

import java.nio.file.Path;
import java.util.Locale;
import org.synclab.charts.Exports;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Output;
import org.synclab.cli.internal.Refusal;
import org.synclab.trace.Trace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Writes a trace in another format. */
@Command(name = "export", description = "Writes a trace as a diagram, a report, a table of events or a ShiViz log.")
public final class ExportCommand extends JsonTask {
    @Parameters(index = "0", paramLabel = "TRACE", description = "The trace. None of its code runs.")
    private Path file = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "OUT",
            description = "By its ending: .svg or .png diagram, .html report, .csv events, .log for ShiViz.")
    private Path output = Path.of("");

    @Override
    public Integer call() {
        requireWritable(output, file);
        if (Exports.ENDINGS.stream().noneMatch(output.toString().toLowerCase(Locale.ROOT)::endsWith)) {
            throw new Refusal(output, "its name must end in one of " + String.join(", ", Exports.ENDINGS));
        }
        Trace trace = open(file);
        save(
                output,
                path -> Exports.write(trace, path).ifPresent(omitted -> err().println(path + ": warning: " + omitted)));
        if (wantsJson()) {
            printJson(Output.object("written", output.toString()));
        }
        return OK;
    }
}
