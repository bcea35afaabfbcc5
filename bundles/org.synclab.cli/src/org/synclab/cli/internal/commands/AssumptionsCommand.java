package org.synclab.cli.internal.commands;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.report.PlainText;
import org.synclab.cli.internal.Defines;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.MaxStates;
import org.synclab.cli.internal.Output;
import org.synclab.cli.internal.Refusal;
import org.synclab.cli.internal.Timeout;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.check.Answer;
import org.synclab.lab.Experiment;
import org.synclab.lab.Patience;
import org.synclab.lab.Reliance;
import org.synclab.lab.Wording;
import org.synclab.trace.TraceFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds out what an algorithm relies on. */
@Command(
        name = "assumptions",
        description =
                "Shows which promise of an algorithm breaks under reordering, a loss, a duplicate, a crash or a restart.")
public final class AssumptionsCommand extends JsonTask {
    @Parameters(paramLabel = "FILE", description = "The scenario.")
    private Path file = Path.of("");

    @Mixin
    private Defines defines = new Defines();

    @Mixin
    private MaxStates maxStates = new MaxStates();

    @Mixin
    private Timeout timeout = new Timeout();

    @Option(
            names = "--traces",
            paramLabel = "DIR",
            description = "Saves the run behind each broken promise in this folder.")
    private @Nullable Path traces;

    @Override
    public Integer call() {
        if (traces instanceof Path folder && Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new Refusal(folder, "--traces needs a folder, and this is a file");
        }
        Experiment experiment = load(file, defines.values(), new Patience(session(), timeout.duration()));
        save(traces, Files::createDirectories);
        Reliance reliance;
        try {
            reliance = experiment.reliance(
                    maxStates.orElse(experiment.maxStatesPerUpset()), timeout.duration(), session());
        } catch (UncheckableException unfit) {
            throw new Refusal(file, String.valueOf(unfit.getMessage()));
        }
        for (Reliance.Trial trial : reliance.trials()) {
            trial.fates()
                    .forEach(fate -> fate.run()
                            .ifPresent(run -> save(traceOf(trial, fate), path -> TraceFile.write(run, path))));
        }
        if (wantsJson()) {
            printJson(Output.object(
                    "complete",
                    reliance.isComplete(),
                    "reason",
                    reliance.headline(),
                    "faults",
                    reliance.trials().stream().map(this::json).toList()));
        } else {
            PlainText.of(Wording.of(experiment, reliance)).forEach(out()::println);
            if (reliance.trials().stream().anyMatch(trial -> trial.has(Answer.YES))) {
                out().println(
                                traces == null
                                        ? "Add --traces DIR to save these runs."
                                        : "These runs are saved in " + traces + ".");
            }
        }
        return reliance.isBrokenAnyway() ? FAULT : reliance.isComplete() ? OK : UNDECIDED;
    }

    private @Nullable Path traceOf(Reliance.Trial trial, Reliance.Fate fate) {
        String stem = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        // A plugin's promise may have any name.
        String promise = fate.promise().replaceAll("[^\\p{L}\\p{N}_-]", "_");
        return traces instanceof Path folder && fate.run().isPresent()
                ? folder.resolve(stem + "-" + trial.upset().id() + "-" + promise + ".trace")
                : null;
    }

    private Map<String, @Nullable Object> json(Reliance.Trial trial) {
        return Output.object(
                "fault",
                trial.upset().id(),
                "states",
                trial.check().findings().states(),
                "shrunk",
                trial.check().findings().shrunk(),
                "promises",
                trial.fates().stream().map(fate -> json(trial, fate)).toList());
    }

    private Map<String, @Nullable Object> json(Reliance.Trial trial, Reliance.Fate fate) {
        return Output.object(
                "name",
                fate.promise(),
                "broken",
                fate.broken().toBoolean(),
                "steps",
                fate.run().map(run -> run.steps().size() - 1).orElse(null),
                "reason",
                fate.run().map(run -> run.ending().reason()).orElse(null),
                "trace",
                traceOf(trial, fate) instanceof Path saved ? saved.toString() : null);
    }
}
