package org.synclab.workbench.internal.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.dialogs.MessageDialog;
import org.synclab.charts.Exports;
import org.synclab.charts.Extract;
import org.synclab.charts.Format;
import org.synclab.charts.Moments;
import org.synclab.files.AtomicFiles;
import org.synclab.lab.Lab;
import org.synclab.trace.Origin;
import org.synclab.trace.Trace;
import org.synclab.trace.TraceFile;
import org.synclab.ui.views.News;
import org.synclab.ui.views.RunService;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.ui.views.widgets.Saving;
import org.synclab.workbench.internal.files.Opener;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Inline;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.shell.Settings;

/** Opens, saves and exports traces. */
public final class TraceFiles {
    /** How many folders up a scenario may reach for the files that it uses. */
    private static final int DEEPEST = 8;

    private TraceFiles() {}

    public static void open(Path file) {
        Jobs.run("open " + file.getFileName(), () -> read(file), trace -> {
            Block source = Block.text(
                    Inline.of("From " + file.getFileName() + ". "),
                    Inline.link("Open a copy of its scenario", () -> unpack(trace.origin())));
            Results results = Parts.service(Results.class);
            results.show(trace, RunPage.of(results, trace, List.of(source)));
        });
    }

    /** Whether the scenario in a trace may be executed. If it came in a file and has Java code, the user decides. */
    public static boolean mayRun(RunService runs, Origin origin) {
        if (!Lab.embedsJava(origin)) {
            return true;
        }
        if (!runs.trusts(origin)
                && MessageDialog.openQuestion(
                        Parts.shell(),
                        "Run the Java Code?",
                        "This trace carries Java code, which a replay would run. Do you trust whoever made it?")) {
            runs.trust(origin);
        }
        return runs.trusts(origin);
    }

    /** Asks where to save a trace, and saves it. */
    public static void save(Trace trace) {
        Saving.ask(Parts.shell(), "Save Trace", stem(trace), ".trace").ifPresent(file -> save(trace, file));
    }

    public static void save(Trace trace, Path file) {
        Jobs.run(
                "save " + file,
                () -> {
                    TraceFile.write(trace, file);
                    return file;
                },
                saved -> {
                    Opener.remember(saved);
                    News.FILES.send();
                });
    }

    /** Asks where to export a trace, in that format. */
    public static void export(Trace trace, Format format) {
        RunService runs = Parts.service(RunService.class);
        if (format == Format.MARKDOWN || format == Format.INTERACTIVE) {
            // If the user declines, the export has no variables, and says so.
            mayRun(runs, trace.origin());
        }
        Extract whole = Extract.whole(trace, Moments.onDemand(() -> runs.inspect(trace)));
        Saving.export(Parts.shell(), stem(trace), format.ending(), file -> Exports.write(whole, format, file));
    }

    private static Trace read(Path file) throws IOException {
        try {
            return TraceFile.read(file);
        } catch (TraceFile.FormatException e) {
            throw new IOException("line " + e.line() + ": " + e.getMessage(), e);
        }
    }

    private static void unpack(Origin origin) {
        Jobs.run("copy the trace's scenario", () -> writeSources(origin), Opener::open);
    }

    /** Writes into a new folder. The names come from a file, so none may lead out of it. */
    private static Path writeSources(Origin origin) throws IOException {
        Path root = Files.createTempDirectory(
                Files.createDirectories(Settings.home().resolve("from-traces")), "copy");
        try {
            Path folder = root;
            while (!fits(origin, folder, root) && root.relativize(folder).getNameCount() < DEEPEST) {
                folder = folder.resolve("in");
            }
            if (!fits(origin, folder, root)) {
                throw new IOException("it names a file by a path that leads elsewhere");
            }
            for (Map.Entry<String, String> source : origin.sources().entrySet()) {
                Path file = folder.resolve(source.getKey()).normalize();
                Files.createDirectories(file.getParent());
                AtomicFiles.write(file, source.getValue());
            }
            return folder.resolve(origin.file());
        } catch (InvalidPathException e) {
            throw new IOException("it names a file in a way that this system refuses", e);
        }
    }

    private static boolean fits(Origin origin, Path folder, Path root) {
        return origin.sources().containsKey(origin.file())
                && origin.sources().keySet().stream()
                        .allMatch(name -> folder.resolve(name).normalize().startsWith(root));
    }

    private static String stem(Trace trace) {
        return trace.origin().file().replaceFirst("\\.[^.]*$", "").replaceAll("[/\\\\]", "-");
    }
}
