package org.synclab.cli.internal;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.lab.Experiment;
import org.synclab.lab.Patience;
import org.synclab.language.ScenarioException;
import org.synclab.trace.Trace;
import org.synclab.trace.TraceFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command extends. It may throw a {@link Refusal} or a {@link ScenarioException} for a user's mistake. */
@Command(mixinStandardHelpOptions = true, versionProvider = Synclab.Version.class, sortOptions = false)
public abstract class Task implements Callable<Integer> {
    /** Nothing is wrong. */
    public static final int OK = 0;

    /** A violation, deadlock, starvation or failed expectation. */
    public static final int FAULT = 1;

    /** Bad input or usage. */
    public static final int BAD_INPUT = 2;

    /** A limit was hit with nothing found. */
    public static final int UNDECIDED = 3;

    @Spec
    private @Nullable CommandSpec spec;

    /** Saves one file. */
    @FunctionalInterface
    protected interface Saving {
        /** Writes it atomically. */
        void writeTo(Path file) throws IOException;
    }

    /** The command as picocli knows it. */
    protected final CommandSpec spec() {
        return Objects.requireNonNull(spec);
    }

    /** This invocation, which is also the watcher for long work. */
    protected final Session session() {
        return ((Synclab) spec().root().userObject()).session;
    }

    /** Standard output. */
    protected final PrintWriter out() {
        return session().out();
    }

    /** Standard error. */
    protected final PrintWriter err() {
        return session().err();
    }

    /** Prints maps, lists, strings, numbers, booleans and nulls as the command's one JSON value. */
    protected final void printJson(Object value) {
        Output.json(out(), value);
    }

    /** For work that Ctrl-C must end, whatever a scenario's code does. */
    protected final Patience untilCancelled() {
        return new Patience(session(), null);
    }

    /** Loads a scenario, and prints its warnings. */
    protected final Experiment load(Path file, Map<String, String> defines) {
        return load(file, defines, untilCancelled());
    }

    /** The same within a limit, since loading runs an algorithm's code. */
    protected final Experiment load(Path file, Map<String, String> defines, Patience patience) {
        if (file.toString().endsWith(".trace")) {
            throw new Refusal(file, "this is a trace, and a scenario is needed here; 'synclab replay' runs a trace");
        }
        try {
            Experiment experiment = patience.await(() -> session().lab().load(file, defines));
            experiment.warnings().forEach(warning -> err().println(warning.render()));
            return experiment;
        } catch (IOException e) {
            throw Refusal.reading(file, e);
        }
    }

    /** Opens a trace, and warns if it is cut short. */
    protected final Trace open(Path file) {
        try {
            Trace trace = TraceFile.read(file);
            if (TraceFile.isCutShort(trace)) {
                err().println(file + ": warning: " + trace.ending().reason());
            }
            return trace;
        } catch (IOException e) {
            throw Refusal.reading(file, e);
        }
    }

    /** Refuses, before any long work, an output that is an input too or whose folder is missing. */
    protected static void requireWritable(@Nullable Path output, Path... inputs) {
        if (output == null) {
            return;
        }
        if (Files.isDirectory(output)
                || !Files.isDirectory(output.toAbsolutePath().getParent())) {
            throw new Refusal(
                    output,
                    "cannot write it: " + (Files.isDirectory(output) ? "it is a folder" : "its folder does not exist"));
        }
        try {
            for (Path input : inputs) {
                if (Files.exists(output) && Files.exists(input) && Files.isSameFile(output, input)) {
                    throw new Refusal(output, "this is the input too; name another file to write");
                }
            }
        } catch (IOException e) {
            throw Refusal.writing(output, e);
        }
    }

    /** Saves a file if one is named, and turns a failure into a {@link Refusal}. */
    protected static void save(@Nullable Path file, Saving saving) {
        if (file != null) {
            try {
                saving.writeTo(file);
            } catch (IOException e) {
                throw Refusal.writing(file, e);
            }
        }
    }
}
