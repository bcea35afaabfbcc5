package org.synclab.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.synclab.charts.report.Link;
import org.synclab.charts.report.Mood;
import org.synclab.charts.report.Part;
import org.synclab.charts.report.Phrase;
import org.synclab.charts.report.Report;
import org.synclab.charts.report.RunReport;
import org.synclab.charts.report.Story;
import org.synclab.charts.report.Words;
import org.synclab.engine.check.Answer;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Stop;
import org.synclab.model.Expectation;
import org.synclab.trace.Event;
import org.synclab.trace.Place;
import org.synclab.trace.Trace;

/** Words the reports on a check, on what an algorithm relies on, and on an {@code expect} line. That on a run is {@link RunReport}. */
public final class Wording {
    private Wording() {}

    /** A check's verdicts and bounds, with its counterexamples. It replays runs, and so may take a while. */
    public static Report of(Experiment experiment, CheckReport check) {
        Findings findings = check.findings();
        List<Part> parts = new ArrayList<>();
        parts.add(new Part.Banner(
                check.foundFault() ? Mood.BAD : findings.isComplete() ? Mood.GOOD : Mood.OPEN, check.headline()));
        parts.addAll(RunReport.flaw(experiment.origin().background().flaw()));
        check.caveat().map(Part.Note::new).ifPresent(parts::add);
        for (Trace trace : check.counterexamples()) {
            parts.addAll(RunReport.verdict(trace));
            parts.addAll(telling(trace));
        }
        List<List<List<Phrase>>> rows = new ArrayList<>(List.of(
                row("violation", word(findings.hasViolation())),
                row("deadlock", word(findings.hasDeadlock())),
                row(
                        "starvation",
                        check.askedForStarvation()
                                ? word(findings.hasStarvation())
                                : Phrase.of("not checked", Mood.OPEN))));
        check.figures()
                .forEach(figure -> rows.add(List.of(List.of(Phrase.of(Words.figure(figure))), bounds(check, figure))));
        experiment.facts().forEach((name, value) -> rows.add(Part.Table.row(name, value)));
        parts.add(new Part.Table(List.of("Finding", "Over all runs"), rows));
        parts.add(
                findings.stop() == Stop.FOUND
                        ? new Part.Paragraph(
                                Phrase.of(check.coverage()), Phrase.offer("Search on", new Link.SearchOn()))
                        : new Part.Paragraph(Phrase.of(check.coverage())));
        parts.add(new Part.Assumptions(check.assumptions()));
        int goals = experiment.file().all(Expectation.class).size();
        if (goals > 0) {
            parts.add(new Part.Paragraph(Phrase.of(
                    "This file has " + Words.count(goals, "expect line") + ", which only 'synclab test' judges.")));
        }
        return new Report(experiment.title(), "", parts);
    }

    /** The table of promises and upsets, and then the smallest run for each promise that breaks. */
    public static Report of(Experiment experiment, Reliance reliance) {
        List<Reliance.Trial> trials = reliance.trials();
        List<Part> parts = new ArrayList<>();
        parts.add(new Part.Banner(
                reliance.isBrokenAnyway() ? Mood.BAD : reliance.isComplete() ? Mood.PLAIN : Mood.OPEN,
                reliance.headline()));
        parts.addAll(table(trials));
        parts.add(new Part.Paragraph(
                Phrase.of("Each row has its fault alone, in place of the scenario's own. A number counts the"
                        + " steps of the smallest run. A violation ends its run, so it may hide another.")));
        trials.getFirst().check().caveat().map(Part.Note::new).ifPresent(parts::add);
        for (Reliance.Trial trial : trials) {
            if (trial.has(Answer.OPEN) || trial.check().findings().shrunk()) {
                parts.add(new Part.Note(
                        "With " + trial.upset().words() + ": " + trial.check().coverage()));
            }
        }
        for (Reliance.Trial trial : trials) {
            if (trial.has(Answer.YES)) {
                parts.add(new Part.Heading("With " + trial.upset().words()));
            }
            trial.fates().stream().flatMap(fate -> fate.run().stream()).forEach(trace -> {
                parts.addAll(RunReport.verdict(trace));
                parts.addAll(telling(trace));
            });
        }
        return new Report(experiment.title(), "", parts);
    }

    /** A promise that always holds gets no column, so that the others fit a narrow view. */
    private static List<Part> table(List<Reliance.Trial> trials) {
        List<Reliance.Fate> promises = trials.getFirst().fates();
        List<Integer> columns = new ArrayList<>();
        List<String> titles = new ArrayList<>(List.of("Under"));
        List<String> kept = new ArrayList<>();
        for (int i = 0; i < promises.size(); i++) {
            int promise = i;
            if (trials.stream().allMatch(trial -> trial.fates().get(promise).broken() == Answer.NO)) {
                kept.add(promises.get(i).title());
            } else {
                columns.add(i);
                titles.add(promises.get(i).title());
            }
        }
        List<List<List<Phrase>>> rows = trials.stream()
                .map(trial -> Stream.concat(
                                Stream.of(Phrase.of(trial.upset().words())),
                                columns.stream().map(trial.fates()::get).map(Wording::cell))
                        .map(List::of)
                        .toList())
                .toList();
        List<Part> parts = new ArrayList<>();
        if (!columns.isEmpty()) {
            parts.add(new Part.Table(titles, rows, true));
        }
        if (!kept.isEmpty()) {
            parts.add(new Part.Paragraph(Phrase.of("Kept under every fault: " + String.join(", ", kept) + ".")));
        }
        return parts;
    }

    private static Phrase cell(Reliance.Fate fate) {
        return fate.run()
                .map(run -> new Phrase(
                        "breaks (" + (run.steps().size() - 1) + ")", Mood.BAD, new Link.ToRun(run, Event.NONE), false))
                .orElse(fate.broken() == Answer.NO ? Phrase.of("holds", Mood.GOOD) : Phrase.of("undecided", Mood.OPEN));
    }

    /** How an {@code expect} line came out, and with {@code withRun} the run that shows why it failed. */
    public static Part of(Experiment experiment, Judgement judgement, boolean withRun) {
        Goal goal = judgement.goal();
        return new Part.Expectation(
                switch (judgement.answer()) {
                    case YES -> Mood.GOOD;
                    case NO -> Mood.BAD;
                    case OPEN -> Mood.OPEN;
                },
                goal.title(),
                Phrase.link("line " + goal.line(), new Link.ToSource(experiment.origin(), new Place("", goal.line()))),
                judgement.passed() ? judgement.caveat() : judgement.reason(),
                judgement.passed() ? "" : goal.hint(),
                judgement
                        .evidence()
                        .filter(run -> withRun)
                        .map(Wording::telling)
                        .orElse(List.of()));
    }

    private static List<Part> telling(Trace trace) {
        return List.of(
                new Part.Paragraph(
                        Phrase.offer("Show the run", new Link.ToRun(trace, Event.NONE)),
                        Phrase.offer("Open it in the stepper", new Link.ToStepper(trace))),
                Story.of(trace));
    }

    private static List<Phrase> bounds(CheckReport check, String figure) {
        List<Phrase> line = new ArrayList<>(List.of(Phrase.of(check.bounds(figure))));
        check.witness(figure, false)
                .ifPresent(run -> line.add(Phrase.offer("fewest", new Link.ToRun(run, Event.NONE))));
        check.witness(figure, true).ifPresent(run -> line.add(Phrase.offer("most", new Link.ToRun(run, Event.NONE))));
        return line;
    }

    private static List<List<Phrase>> row(String name, Phrase value) {
        return List.of(List.of(Phrase.of(name)), List.of(value));
    }

    private static Phrase word(Answer found) {
        return switch (found) {
            case YES -> Phrase.of("FOUND", Mood.BAD);
            case NO -> Phrase.of("none", Mood.GOOD);
            case OPEN -> Phrase.of("undecided", Mood.OPEN);
        };
    }
}
