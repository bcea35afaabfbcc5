package org.synclab.cli.internal.commands;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.cli.internal.Output;
import org.synclab.engine.check.Findings;
import org.synclab.lab.CheckReport;
import org.synclab.lab.Experiment;
import org.synclab.model.Expectation;

/** Reports a check as JSON. */
record CheckOutput(Experiment experiment, CheckReport report) {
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
                "reductions",
                findings.reductions(),
                "hunted",
                findings.huntedSteps(),
                "shrunk",
                findings.shrunk(),
                "figures",
                bounds,
                "reason",
                report.headline() + " " + report.coverage()
                        + report.caveat().map(caveat -> " " + caveat).orElse(""),
                "counterexamples",
                report.counterexamples().stream()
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
}
