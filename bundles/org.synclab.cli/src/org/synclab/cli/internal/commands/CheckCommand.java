package org.synclab.cli.internal.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.report.PlainText;
import org.synclab.cli.internal.Defines;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.MaxStates;
import org.synclab.cli.internal.Refusal;
import org.synclab.cli.internal.Timeout;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.check.Stop;
import org.synclab.lab.CheckReport;
import org.synclab.lab.CheckRequest;
import org.synclab.lab.Experiment;
import org.synclab.lab.Patience;
import org.synclab.lab.Shard;
import org.synclab.lab.Wording;
import org.synclab.network.NetworkModel;
import org.synclab.trace.Trace;
import org.synclab.trace.TraceFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Explores every schedule. */
@Command(name = "check", description = "Explores every schedule of a scenario for violations, deadlock and starvation.")
public final class CheckCommand extends JsonTask {
    private static final Pattern WITNESS = Pattern.compile("(min|max)\\((.+)\\)");

    private static final long HUNT_STEPS = 5_000_000;
    private static final List<String> ONLY_HUNTING = List.of("--steps", "--shard");
    private static final List<String> ONLY_SEARCHING = List.of("--plain", "--max-states", "--figure", "--witness");

    @Parameters(paramLabel = "FILE", description = "The scenario.")
    private Path file = Path.of("");

    @Mixin
    private Defines defines = new Defines();

    @Option(names = "--keep-going", description = "Goes on after the first violation or deadlock.")
    private boolean keepGoing;

    @Option(names = "--safety", description = "Skips starvation, which saves time and memory.")
    private boolean safety;

    @Option(names = "--plain", description = "Turns every reduction and the hunt off, and so stores every state.")
    private boolean plain;

    @Option(names = "--hunt", description = "Only tries deep schedules, which can find a fault but never pass.")
    private boolean hunt;

    @Option(names = "--steps", paramLabel = "N", description = "The budget of --hunt. Default: " + HUNT_STEPS + ".")
    private long steps = HUNT_STEPS;

    @Option(names = "--shard", paramLabel = "I/N", description = "Does only the I-th of N parts of --hunt.")
    private Shard shard = Shard.ALL;

    @Mixin
    private MaxStates maxStates = new MaxStates();

    @Mixin
    private Timeout timeout = new Timeout();

    @Option(
            names = "--figure",
            paramLabel = "NAME",
            description = "Also bounds this figure, such as overtakes or 'messages(Reply)'.")
    private List<String> figures = new ArrayList<>();

    @Option(names = "--trace", paramLabel = "OUT.trace", description = "Saves the counterexample, if there is one.")
    private @Nullable Path traceFile;

    @Option(
            names = "--witness",
            paramLabel = "BOUND=OUT.trace",
            description = "Saves a run that reaches a bound, as in 'max(messages)=worst.trace'.")
    private Map<String, Path> witnesses = new LinkedHashMap<>();

    private record Bound(String figure, boolean greatest) {}

    @Override
    public Integer call() {
        refuseIdleOptions();
        requireWritable(traceFile, file);
        witnesses.values().forEach(output -> requireWritable(output, file));
        Experiment experiment = load(file, defines.values(), new Patience(session(), timeout.duration()));
        CheckReport report;
        List<Trace> counterexamples;
        try {
            report = hunt
                    ? experiment.hunt(request(experiment), steps, shard, session())
                    : experiment.check(request(experiment), session());
            counterexamples = report.counterexamples();
        } catch (UncheckableException unfit) {
            throw new Refusal(file, String.valueOf(unfit.getMessage()));
        }
        if (!counterexamples.isEmpty()) {
            save(traceFile, path -> TraceFile.write(counterexamples.getFirst(), path));
        }
        witnesses.forEach((text, output) -> {
            Bound bound = bound(text, experiment);
            report.witness(bound.figure(), bound.greatest())
                    .ifPresentOrElse(
                            trace -> save(output, path -> TraceFile.write(trace, path)),
                            () -> err().println(output + ": warning: not written, since no run reaches " + text + ": "
                                    + report.bounds(bound.figure())));
        });

        if (wantsJson()) {
            printJson(new CheckOutput(experiment, report).json());
        } else {
            PlainText.of(Wording.of(experiment, report)).forEach(out()::println);
            if (report.findings().stop() == Stop.FOUND && !hunt) {
                out().println("Add --keep-going to decide the rest.");
            }
            if (!counterexamples.isEmpty() && traceFile == null) {
                out().println("Add --trace OUT.trace to save the " + (counterexamples.size() > 1 ? "first " : "")
                        + "run, and 'synclab OUT.trace' draws it.");
            }
        }
        return report.foundFault() ? FAULT : report.findings().isComplete() ? OK : UNDECIDED;
    }

    private void refuseIdleOptions() {
        for (String option : hunt ? ONLY_SEARCHING : ONLY_HUNTING) {
            if (spec().commandLine().getParseResult().hasMatchedOption(option)) {
                throw new Refusal(option + (hunt ? " is about the search, which --hunt leaves out" : " needs --hunt"));
            }
        }
        if (steps < 1) {
            throw new Refusal("--steps must be 1 or more, not " + steps);
        }
    }

    private CheckRequest request(Experiment experiment) {
        int states = maxStates.orElse(experiment.checkRequest().maxStates());
        List<String> extra = Stream.concat(
                        figures.stream().map(name -> figure(name, experiment)),
                        witnesses.keySet().stream()
                                .map(text -> bound(text, experiment).figure()))
                .toList();
        return new CheckRequest(
                List.of(), keepGoing, !safety, extra, !witnesses.isEmpty(), plain, states, timeout.duration());
    }

    private static Bound bound(String text, Experiment experiment) {
        Matcher parts = WITNESS.matcher(text);
        if (!parts.matches()) {
            throw new Refusal(
                    "write a witness as 'max(messages)=worst.trace' or 'min(messages)=best.trace', not '" + text + "'");
        }
        return new Bound(figure(parts.group(2), experiment), parts.group(1).equals("max"));
    }

    private static String figure(String given, Experiment experiment) {
        String name = given.replace("\"", "");
        List<String> known = new ArrayList<>(experiment.model().figures());
        experiment
                .algorithm()
                .ifPresent(algorithm ->
                        algorithm.messageTypes().forEach(type -> known.add(NetworkModel.messagesOf(type))));
        if (!known.contains(name)) {
            throw new Refusal("unknown figure '" + name + "'; this scenario has " + String.join(", ", known));
        }
        return name;
    }
}
