package org.synclab.cli.internal.commands;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.Verdict;
import org.synclab.cli.internal.Output;
import org.synclab.cli.internal.Task;
import org.synclab.engine.network.NetworkModel;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.lab.Experiment;
import org.synclab.lab.RunRequest;
import org.synclab.lab.SweepResult;
import org.synclab.language.value.Values;
import org.synclab.trace.Ending;
import org.synclab.trace.Outcome;
import org.synclab.trace.Statistics;
import org.synclab.trace.Trace;

/** Reports one run, as {@code run} and {@code replay} do. */
record RunOutput(Experiment experiment, Trace trace) {
    private static final int TUPLES_SHOWN = 20;

    int status() {
        return trace.ending().isFailure() ? Task.FAULT : Task.OK;
    }

    Map<String, @Nullable Object> json() {
        Ending ending = trace.ending();
        return Output.object(
                "outcome",
                ending.outcome().word(),
                "reason",
                Stream.concat(Stream.of(ending.reason()), ending.details().stream())
                        .collect(Collectors.joining("; ")),
                "seed",
                trace.origin().seed(),
                "mode",
                trace.origin().mode(),
                "steps",
                trace.steps().size() - 1,
                "violated",
                ending.violated(),
                "invariants",
                judgedInOneOrder() ? "judged on the merged order only" : "judged",
                "starving",
                ending.cycle() instanceof Ending.Cycle cycle ? List.of(cycle.starving()) : List.of(),
                "figures",
                experiment.figures(trace),
                "messagesByType",
                new Statistics(trace).messagesByType(),
                "facts",
                experiment.facts(),
                "output",
                trace.output(),
                "space",
                ending.space());
    }

    void print(PrintWriter out) {
        Ending ending = trace.ending();
        trace.output().forEach(out::println);
        out.println(trace.origin().title() + " (" + Verdict.circumstances(trace.origin()) + ")");
        experiment
                .algorithm()
                .filter(AlgorithmInfo::isWrong)
                .ifPresent(wrong ->
                        out.println("Wrong on purpose: " + wrong.about().flaw()));
        printEnding(out, trace);
        if (judgedInOneOrder()) {
            out.println(
                    "  Invariants were judged on the merged order only; other orders that this run allows are not judged.");
        }
        List<List<String>> rows = new ArrayList<>();
        experiment
                .figures(trace)
                .forEach((name, value) -> rows.add(List.of(name, Verdict.number(value) + remark(name))));
        experiment.facts().forEach((name, value) -> rows.add(List.of(name, value)));
        if (trace.origin().isLinda() && ending.outcome() != Outcome.DEADLOCK) {
            rows.add(List.of("space", space()));
        }
        Output.table(out, "  ", rows);
    }

    static void printEnding(PrintWriter out, Trace trace) {
        Ending ending = trace.ending();
        out.println(ending.headline() + " after " + Output.count(trace.steps().size() - 1, "step") + ": "
                + ending.reason());
        ending.details().forEach(detail -> out.println("  - " + detail));
    }

    /** Live sites share no clock, so the states between their steps exist only in the order that the merge chose. */
    private boolean judgedInOneOrder() {
        boolean live = List.of(RunRequest.Mode.THREADS.word(), RunRequest.Mode.SOCKETS.word())
                .contains(trace.origin().mode());
        return live && !trace.origin().isLinda() && experiment.hasInvariants();
    }

    private String remark(String figure) {
        if (figure.equals(NetworkModel.MESSAGES)) {
            StringJoiner types = new StringJoiner(", ", "  (", ")").setEmptyValue("");
            new Statistics(trace)
                    .messagesByType()
                    .forEach((type, count) -> types.add(type + " " + Verdict.number(count)));
            return types.toString();
        }
        return experiment
                .algorithm()
                .filter(algorithm -> figure.equals(SweepResult.COST))
                .map(algorithm -> "  (messages / " + algorithm.kind().unit()
                        + (algorithm.about().cost().isEmpty()
                                ? ""
                                : "; in theory " + algorithm.about().cost()) + ")")
                .orElse("");
    }

    private String space() {
        List<List<Object>> tuples = trace.ending().space();
        String more = tuples.size() > TUPLES_SHOWN ? " and " + (tuples.size() - TUPLES_SHOWN) + " more" : "";
        return tuples.isEmpty()
                ? "empty"
                : tuples.stream()
                        .limit(TUPLES_SHOWN)
                        .map(fields -> fields.stream().map(Values::literal).collect(Collectors.joining(", ", "(", ")")))
                        .collect(Collectors.joining(" ", "", more));
    }
}
