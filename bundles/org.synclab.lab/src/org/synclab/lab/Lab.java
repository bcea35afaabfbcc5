package org.synclab.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.synclab.engine.Inspector;
import org.synclab.lab.internal.Algorithms;
import org.synclab.lab.internal.Diagnostics;
import org.synclab.lab.internal.Loader;
import org.synclab.lab.internal.Sources;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;
import org.synclab.live.Worker;
import org.synclab.trace.Origin;
import org.synclab.trace.Trace;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;

/** Turns scenario files and traces into {@link Experiment}s. Safe for several threads. */
public final class Lab {
    /** SyncLab's version. */
    public static final String VERSION = "1.0.0";

    /** The environment variable from which a worker may take its token. */
    public static final String TOKEN_VARIABLE = "SYNCLAB_TOKEN";

    private final Catalog catalog;
    private final Algorithms algorithms;

    /** A lab with those algorithms. */
    public Lab(Catalog catalog) {
        this.catalog = catalog;
        algorithms = new Algorithms(catalog);
    }

    /** The installed algorithms. */
    public Catalog catalog() {
        return catalog;
    }

    /** All errors and warnings, for an editor. A Java file that the scenario names is compiled, but never run. */
    public List<Diagnostic> validate(SourceText source, SourceProvider provider) {
        try {
            Experiment experiment = open(source, provider, Map.of(), false);
            experiment.validateExpectations();
            return experiment.warnings();
        } catch (ScenarioException refused) {
            return refused.diagnostics();
        }
    }

    /** The algorithm that a scenario names, even if the rest has errors. None of its code runs. */
    public Optional<AlgorithmInfo> algorithmOf(ScenarioFile file, SourceProvider provider) {
        try {
            return algorithmOf(file, Params.of(file), provider);
        } catch (ScenarioException unknown) {
            return Optional.empty();
        }
    }

    /** The same under those params. */
    public Optional<AlgorithmInfo> algorithmOf(ScenarioFile file, Params params, SourceProvider provider) {
        try {
            return file.first(org.synclab.model.Algorithm.class)
                    .map(block -> algorithms.resolve(file, block, params, provider, new Diagnostics()));
        } catch (ScenarioException unknown) {
            return Optional.empty();
        }
    }

    /**
     * Loads a scenario from disk.
     *
     * @param defines overrides of params, as {@code -D} takes them
     * @throws ScenarioException for a mistake in it
     */
    public Experiment load(Path file, Map<String, String> defines) throws IOException {
        return load(SourceText.read(file), SourceProvider.FILES, defines);
    }

    /** As {@link #load(Path, Map)}, with every text, Java files too, from the provider. */
    public Experiment load(SourceText source, SourceProvider provider, Map<String, String> defines) {
        return open(source, provider, defines, true);
    }

    /** Loads a scenario that names no other file. */
    public Experiment load(String text) {
        return load(new SourceText("untitled.scenario", text), SourceProvider.NONE, Map.of());
    }

    /**
     * Loads the scenario that a trace carries. If that {@linkplain #embedsJava embeds Java}, the code runs.
     *
     * @throws ScenarioException if its algorithm is not installed, say
     */
    public Experiment load(Origin origin) {
        return load(new SourceText(origin.file(), origin.source()), Sources.embeddedIn(origin), origin.params());
    }

    /** Whether loading the trace's scenario would run code that came with the trace. */
    public static boolean embedsJava(Origin origin) {
        return origin.sources().keySet().stream().anyMatch(Algorithms::isJavaFile);
    }

    /** The variables and structure along a trace, unless that would run Java embedded in it. May take a while. */
    public Inspection inspect(Trace trace) {
        return inspect(trace, false);
    }

    /** The same, where the user has allowed embedded Java to run. */
    public Inspection inspect(Trace trace, boolean mayRunJava) {
        if (!mayRunJava && embedsJava(trace.origin())) {
            return new Inspection(null, "This trace carries Java code, which runs only if you ask for it.", true);
        }
        try {
            return new Inspection(new Inspector(load(trace.origin()).model(), trace.steps()), "", false);
        } catch (ScenarioException refused) {
            String cause = Diagnostics.firstError(refused);
            return new Inspection(null, "The trace's scenario cannot run here: " + cause + ".", false);
        }
    }

    /**
     * Joins a run as a worker, and returns when it is over. The code of the scenario that the run sends is run here.
     *
     * @param patience how long to keep trying while nobody listens there
     */
    public void work(Endpoint run, Security security, Duration patience) throws IOException, InterruptedException {
        try (Worker worker = new Worker(run, security, patience)) {
            try {
                load(worker.origin()).work(worker, run, security);
            } catch (ScenarioException | IOException failure) {
                worker.giveUp(String.valueOf(failure.getMessage()));
                throw failure;
            }
        }
    }

    private Experiment open(
            SourceText source, SourceProvider provider, Map<String, String> defines, boolean mayRunJava) {
        Sources sources = new Sources(source, provider);
        ScenarioFile file = ScenarioFile.parse(source, sources).orThrow();
        Loader loader = new Loader(file, sources, algorithms, mayRunJava);
        return new Experiment(loader, loader.load(Params.of(file, defines)));
    }
}
