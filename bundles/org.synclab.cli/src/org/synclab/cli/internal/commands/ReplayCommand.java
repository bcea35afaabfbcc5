package org.synclab.cli.internal.commands;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.report.PlainText;
import org.synclab.cli.internal.Defines;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Refusal;
import org.synclab.engine.Replay;
import org.synclab.lab.Experiment;
import org.synclab.lab.Judgement;
import org.synclab.lab.Wording;
import org.synclab.trace.Origin;
import org.synclab.trace.Trace;
import org.synclab.trace.TraceFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Takes a trace's choices again. */
@Command(
        name = "replay",
        description = "Takes a trace's choices again, and reports as run does. Java embedded in the trace runs.")
public final class ReplayCommand extends JsonTask {
    @Parameters(paramLabel = "TRACE", description = "The trace.")
    private Path file = Path.of("");

    @Option(
            names = "--against",
            paramLabel = "FILE",
            description =
                    "Uses this scenario instead of the trace's own. Its 'expect run' lines, if any apply, decide the exit status.")
    private @Nullable Path against;

    @Mixin
    private Defines defines = new Defines();

    @Option(names = "--trace", paramLabel = "OUT.trace", description = "Saves the new run.")
    private @Nullable Path traceFile;

    @Override
    public Integer call() {
        requireWritable(traceFile, file, Objects.requireNonNullElse(against, file));
        Trace recorded = open(file);
        boolean foreign = against != null || !defines.values().isEmpty();
        Experiment experiment = against instanceof Path other ? load(other, defines.values()) : ownScenario(recorded);
        Replay.Result result = untilCancelled().await(() -> experiment.replay(recorded, foreign, session()));
        Trace trace = result.run().trace();
        if (result.divergence() instanceof String divergence) {
            throw new Refusal(
                    file,
                    "the trace does not fit the scenario: " + divergence + causes(recorded.origin(), trace.origin()));
        }
        if (!foreign && !session().isCancelled() && !TraceFile.isCutShort(recorded) && !agree(recorded, trace)) {
            err().println(file + ": warning: the replay differs from what the file records, and is what counts"
                    + causes(recorded.origin(), trace.origin()));
        }
        save(traceFile, path -> TraceFile.write(trace, path));
        List<Judgement> judgements = against == null ? List.of() : experiment.judge(result.run());
        RunOutput report = new RunOutput(trace);
        if (wantsJson()) {
            Map<String, @Nullable Object> object = report.json();
            if (against != null) {
                object.put(
                        "expectations",
                        judgements.stream().map(Judgements::json).toList());
            }
            printJson(object);
        } else {
            report.print(out());
            PlainText.of(judgements.stream()
                            .map(judgement -> Wording.of(experiment, judgement, false))
                            .toList())
                    .forEach(out()::println);
        }
        if (judgements.isEmpty()) {
            return report.status();
        }
        return judgements.stream().allMatch(Judgement::passed) ? OK : FAULT;
    }

    private Experiment ownScenario(Trace recorded) {
        Experiment own = untilCancelled().await(() -> session().lab().load(recorded.origin()));
        return defines.values().isEmpty() ? own : own.with(defines.values());
    }

    private static boolean agree(Trace recorded, Trace replayed) {
        return recorded.ending().outcome() == replayed.ending().outcome()
                && recorded.ending().figures().equals(replayed.ending().figures())
                && recorded.events().size() == replayed.events().size();
    }

    private static String causes(Origin then, Origin now) {
        StringBuilder causes = new StringBuilder();
        then.params().forEach((name, value) -> {
            if (!value.equals(now.params().get(name))) {
                causes.append("; it was recorded with -D ")
                        .append(name)
                        .append('=')
                        .append(value);
            }
        });
        then.plugins().forEach((name, version) -> {
            if (now.plugins().containsKey(name) && !version.equals(now.plugins().get(name))) {
                causes.append("; it was recorded with ")
                        .append(name)
                        .append(' ')
                        .append(version);
            }
        });
        return causes.toString();
    }
}
