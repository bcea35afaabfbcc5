package org.synclab.cli.internal.commands;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.report.PlainText;
import org.synclab.charts.report.RunReport;
import org.synclab.cli.internal.Output;
import org.synclab.cli.internal.Task;
import org.synclab.trace.Ending;
import org.synclab.trace.Statistics;
import org.synclab.trace.Trace;

/** Reports one run, as {@code run} and {@code replay} do. */
record RunOutput(Trace trace) {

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
                trace.origin().judgesInvariantsOnOneOrder() ? "judged on the merged order only" : "judged",
                "starving",
                ending.cycle() instanceof Ending.Cycle cycle && cycle.starves() ? List.of(cycle.starving()) : List.of(),
                "figures",
                RunReport.figures(trace),
                "messagesByType",
                new Statistics(trace).messagesByType(),
                "facts",
                trace.origin().background().facts(),
                "output",
                trace.output(),
                "space",
                ending.space());
    }

    void print(PrintWriter out) {
        trace.output().forEach(out::println);
        PlainText.of(RunReport.of(trace)).forEach(out::println);
    }
}
