package org.synclab.cli.internal.commands;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.cli.internal.Defines;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Refusal;
import org.synclab.cli.internal.live.WorkerOptions;
import org.synclab.lab.Experiment;
import org.synclab.lab.RunRequest;
import org.synclab.live.BrokenRunException;
import org.synclab.trace.Trace;
import org.synclab.trace.TraceFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs a scenario once. */
@Command(name = "run", description = "Runs a scenario once: simulated, on threads or over sockets.")
public final class RunCommand extends JsonTask {
    @Parameters(paramLabel = "FILE", description = "The scenario.")
    private Path file = Path.of("");

    @Mixin
    private Defines defines = new Defines();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides every random choice. Default: the scenario's, or 1.")
    private @Nullable Long seed;

    @Option(
            names = "--steps",
            paramLabel = "N",
            description = "Stops after this many steps. Default: the scenario's, or 1000000.")
    private @Nullable Long steps;

    @Option(names = "--mode", paramLabel = "sim|threads|sockets", description = "What drives the run. Default: sim.")
    private RunRequest.@Nullable Mode mode;

    @Mixin
    private WorkerOptions workers = new WorkerOptions();

    @Option(names = "--trace", paramLabel = "OUT.trace", description = "Saves the run.")
    private @Nullable Path traceFile;

    @Override
    public Integer call() throws IOException {
        requireWritable(traceFile, file);
        Experiment experiment = load(file, defines.values());
        RunRequest request = experiment.runRequest();
        if (seed instanceof Long given) {
            request = request.withSeed(given);
        }
        if (steps instanceof Long given) {
            if (given < 0) {
                throw new Refusal("--steps must be 0 or more, not " + given);
            }
            request = request.withSteps(given);
        }
        RunRequest whole = workers.applyTo(request, mode, err());
        try {
            return report(untilCancelled()
                    .await(() -> experiment.run(whole, session()))
                    .trace());
        } catch (BrokenRunException broken) {
            err().println("synclab: error: the run broke off: " + broken.getMessage());
            report(broken.trace());
            return UNDECIDED;
        }
    }

    private int report(Trace trace) {
        save(traceFile, path -> TraceFile.write(trace, path));
        RunOutput report = new RunOutput(trace);
        if (wantsJson()) {
            printJson(report.json());
        } else {
            report.print(out());
        }
        return report.status();
    }
}
