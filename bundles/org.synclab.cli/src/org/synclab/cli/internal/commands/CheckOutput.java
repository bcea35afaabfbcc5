package org.synclab.cli.internal.commands;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.cli.internal.Output;
import org.synclab.engine.check.Answer;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Stop;
import org.synclab.lab.CheckReport;
import org.synclab.lab.Experiment;
import org.synclab.lab.Story;
import org.synclab.model.Expectation;
import org.synclab.trace.Trace;

/** Reports a check, in words or as JSON. */
record CheckOutput(Experiment experiment, CheckReport report, List<Trace> counterexamples) {
    Map<String, @Nullable Object> json() {
        Findings findings = report.findings();
        Map<String, Object> bounds = new LinkedHashMap<>();
        for (String figure : report.figures()) {
            Findings.Bounds known = findings.bounds().get(figure);
            bounds.put(
                    figure,
                    known == null
                            ? Output.object("min", null, "max", null)
                            : Output.object(
                                    "min",
                                    known.min(),
                                    "max",
                                    known.max().isEmpty()
                                            ? null
                                            : (Object) known.max().getAsLong()));
        }
        return Output.object(
                "complete",
                findings.isComplete(),
                "violation",
                findings.hasViolation().toBoolean(),
                "deadlock",
                findings.hasDeadlock().toBoolean(),
                "starvation",
                findings.hasStarvation().toBoolean(),
                "starving",
                findings.starving().stream()
                        .map(starving -> starving.party().kind())
                        .toList(),
                "violated",
                findings.violations().keySet(),
                "states",
                findings.states(),
                "transitions",
                findings.transitions(),
                "figures",
                bounds,
                "reason",
                report.headline() + " " + report.coverage(),
                "counterexamples",
                counterexamples.stream()
                        .map(trace -> Output.object(
                                "kind",
                                trace.ending().headline().toLowerCase(Locale.ROOT),
                                "steps",
                                trace.steps().size() - 1,
                                "reason",
                                trace.ending().reason(),
                                "details",
                                trace.ending().details()))
                        .toList(),
                "assumptions",
                report.assumptions(),
                "unjudged",
                experiment.file().all(Expectation.class).size());
    }

    void print(PrintWriter out, boolean starvationChecked) {
        Findings findings = report.findings();
        out.println(experiment.title() + ": " + report.headline());
        for (Trace trace : counterexamples) {
            out.println();
            RunOutput.printEnding(out, trace);
            Story.of(trace).forEach(line -> out.println("  " + line));
        }
        out.println();
        List<List<String>> rows = new ArrayList<>(List.of(
                List.of("violation", word(findings.hasViolation())),
                List.of("deadlock", word(findings.hasDeadlock())),
                List.of("starvation", starvationChecked ? word(findings.hasStarvation()) : "not checked")));
        report.figures().forEach(figure -> rows.add(List.of(figure, report.bounds(figure))));
        experiment.facts().forEach((name, value) -> rows.add(List.of(name, value)));
        Output.table(out, "  ", rows);
        out.println(report.coverage() + (findings.stop() == Stop.FOUND ? " Add --keep-going to decide the rest." : ""));
        out.println("Assuming: " + String.join("; ", report.assumptions()) + ".");
        int goals = experiment.file().all(Expectation.class).size();
        if (goals > 0) {
            out.println("This file has " + Output.count(goals, "expect line") + ", which only 'synclab test' judges.");
        }
    }

    private static String word(Answer answer) {
        return switch (answer) {
            case YES -> "FOUND";
            case NO -> "none";
            case OPEN -> "not decided";
        };
    }
}
