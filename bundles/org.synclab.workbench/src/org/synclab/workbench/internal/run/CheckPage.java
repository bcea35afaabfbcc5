package org.synclab.workbench.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.synclab.engine.check.Answer;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Stop;
import org.synclab.lab.CheckReport;
import org.synclab.lab.Story;
import org.synclab.trace.Event;
import org.synclab.trace.Trace;
import org.synclab.ui.views.Hub;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Span;
import org.synclab.workbench.internal.shell.Commands;

/** The report on a check. Building it replays runs, so that is not for the UI thread. */
final class CheckPage {
    private static final Pattern NUMBERED = Pattern.compile("\\s*(\\d+)\\. (.*)");

    private final CheckReport report;
    private final List<Trace> counterexamples;
    private final List<Block> blocks = new ArrayList<>();

    /** Lays the report out. The action searches again, past the first finding. */
    CheckPage(String title, CheckReport report, Runnable searchOn) {
        this.report = report;
        counterexamples = report.counterexamples();
        Findings findings = report.findings();
        Tone tone = report.foundFault() ? Tone.BAD : findings.isComplete() ? Tone.GOOD : Tone.TEXT;
        blocks.add(Block.heading(
                report.foundFault() ? 2 : 3, Span.of(report.headline()).in(tone)));
        counterexamples.forEach(this::addCounterexample);
        blocks.add(new Block.Table(List.of(
                Block.row(Span.of("Violation"), Span.of("Deadlock"), Span.of("Starvation")),
                Block.row(
                        verdict(findings.hasViolation()),
                        verdict(findings.hasDeadlock()),
                        verdict(findings.hasStarvation())))));
        blocks.add(Block.text(
                Span.of(report.coverage() + " "),
                findings.stop() == Stop.FOUND ? Span.link("Search on", searchOn) : Span.of("")));
        addFigures();
        counterexample().ifPresent(this::addStory);
        blocks.add(Block.heading(3, Span.of("The verdict assumes that")));
        report.assumptions().forEach(assumption -> blocks.add(Block.item(Span.of(assumption))));
        blocks.add(Block.text(Span.of("This is the check of “" + title + "”. The diagram shows one of its runs.")
                .in(Tone.FAINT)));
    }

    List<Block> blocks() {
        return blocks;
    }

    /** The shortest counterexample. */
    Optional<Trace> counterexample() {
        return counterexamples.stream().findFirst();
    }

    private void addCounterexample(Trace trace) {
        if (counterexamples.size() > 1) {
            blocks.add(Block.heading(3, Span.of(trace.ending().headline())));
        }
        blocks.addAll(RunPage.reasons(trace));
        blocks.add(Block.text(
                Reports.link("Show the run (" + Words.count(trace.steps().size() - 1, "step") + ")", trace, blocks),
                Span.of("  ·  ").in(Tone.FAINT),
                Span.link("Open it in the stepper", () -> {
                    select(trace, Event.NONE);
                    Commands.execute("branch");
                })));
    }

    private void addFigures() {
        if (report.findings().bounds().isEmpty()) {
            return;
        }
        List<List<List<Span>>> rows = new ArrayList<>();
        rows.add(Block.row(Span.of("Figure"), Span.of("Over all runs"), Span.of("Show")));
        for (String figure : report.figures()) {
            List<Span> witnesses = new ArrayList<>();
            report.witness(figure, false).ifPresent(run -> witnesses.add(Reports.link("fewest", run, blocks)));
            witnesses.add(Span.of("  "));
            report.witness(figure, true).ifPresent(run -> witnesses.add(Reports.link("most", run, blocks)));
            rows.add(List.of(List.of(Span.of(figure)), List.of(Span.of(report.bounds(figure))), witnesses));
        }
        blocks.add(new Block.Table(rows));
    }

    private void addStory(Trace trace) {
        blocks.add(Block.heading(3, Span.of("How it happens")));
        for (String line : Story.of(trace)) {
            Matcher numbered = NUMBERED.matcher(line);
            if (numbered.matches()) {
                int event = trace.steps().firstEvent(Integer.parseInt(numbered.group(1)));
                blocks.add(new Block.Paragraph(
                        1,
                        "",
                        List.of(
                                Span.link("Step " + numbered.group(1), () -> select(trace, event)),
                                Span.of(": " + numbered.group(2)))));
            } else {
                blocks.add(Block.text(Span.of(line.strip()).italic()));
            }
        }
    }

    private void select(Trace trace, int event) {
        Reports.show(trace, blocks);
        Hub.get().select(event);
    }

    private static Span verdict(Answer found) {
        return switch (found) {
            case YES -> Span.of("✗ found").bold().in(Tone.BAD);
            case NO -> Span.of("✓ none").in(Tone.GOOD);
            case OPEN -> Span.of("? undecided").in(Tone.FAINT);
        };
    }
}
