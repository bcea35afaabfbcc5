package org.synclab.charts.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.synclab.charts.Verdict;
import org.synclab.space.text.Literals;
import org.synclab.trace.Background;
import org.synclab.trace.Ending;
import org.synclab.trace.Origin;
import org.synclab.trace.Outcome;
import org.synclab.trace.Place;
import org.synclab.trace.Sentence;
import org.synclab.trace.Statistics;
import org.synclab.trace.Trace;
import org.synclab.trace.TraceFile;

/** The report on one run, from its trace alone. */
public final class RunReport {
    /** The figure for the messages per unit of work. */
    public static final String COST = "cost";

    /** What it means that a run is still going. */
    public static final String STILL_GOING = "no rule was broken so far, and the run was set to stop here";

    private static final String MESSAGES = "messages";
    private static final int MAX_DETAILS = 1000;
    private static final int TUPLES_SHOWN = 20;

    private RunReport() {}

    /** The verdict with all that qualifies it, and the figures. */
    public static Report of(Trace trace) {
        Origin origin = trace.origin();
        List<Part> parts = new ArrayList<>(verdict(trace));
        parts.addAll(flaw(origin.background().flaw()));
        if (origin.judgesInvariantsOnOneOrder()) {
            parts.add(
                    new Part.Note(
                            "Invariants were judged on the merged order only; other orders that this run allows are not judged."));
        }
        List<List<List<Phrase>>> rows = new ArrayList<>();
        figures(trace)
                .forEach((name, value) ->
                        rows.add(Part.Table.row(Words.figure(name), Verdict.number(value) + remark(name, trace))));
        origin.background().facts().forEach((name, value) -> rows.add(Part.Table.row(name, value)));
        if (origin.medium().holdsTuples()
                && trace.ending().outcome() != Outcome.DEADLOCK
                && !TraceFile.isCutShort(trace)) {
            rows.add(Part.Table.row("space", space(trace.ending().space())));
        }
        parts.add(new Part.Table(List.of("Figure", "Value"), rows));
        return new Report(origin.name(), Verdict.circumstances(origin), parts);
    }

    /** How it ended, and why. */
    public static List<Part> verdict(Trace trace) {
        Ending ending = trace.ending();
        List<Sentence> sentences = ending.sentences();
        List<Phrase> lead =
                new ArrayList<>(linked(ending.isStillGoing() ? Sentence.of(STILL_GOING) : sentences.getFirst(), trace));
        lead.addFirst(Phrase.of("after " + Words.count(Math.max(0, trace.steps().size() - 1), "step")
                + (ending.reason().isEmpty() ? "" : ": ")));
        return List.of(new Part.Banner(
                ending.isFailure() ? Mood.BAD : ending.outcome() == Outcome.FINISHED ? Mood.GOOD : Mood.OPEN,
                ending.headline(),
                lead,
                sentences.stream()
                        .skip(1)
                        .limit(MAX_DETAILS)
                        .map(detail -> linked(detail, trace))
                        .toList()));
    }

    /** A note if the algorithm is wrong on purpose. */
    public static List<Part> flaw(String why) {
        return why.isEmpty() ? List.of() : List.of(new Part.Note("Wrong on purpose: " + why));
    }

    /** The figures by the names that expectations use. The cost is missing if no unit of work was done. */
    public static Map<String, Number> figures(Trace trace) {
        Map<String, Long> counted = trace.ending().figures();
        Map<String, Number> figures = new LinkedHashMap<>(counted);
        figures.keySet().removeIf(name -> name.startsWith(MESSAGES + "("));
        long units = counted.getOrDefault(trace.origin().background().unit(), 0L);
        if (units > 0) {
            figures.put(COST, counted.getOrDefault(MESSAGES, 0L) / (double) units);
        }
        Verdict.figures(trace).forEach((name, value) -> {
            if (!counted.containsKey(name)) {
                figures.put(name, value);
            }
        });
        return figures;
    }

    /** The sentence, in which the mention of its line leads there. */
    private static List<Phrase> linked(Sentence said, Trace trace) {
        String sentence = said.text();
        if (!(said.place() instanceof Place place)) {
            return List.of(Phrase.of(sentence));
        }
        String mention = "line " + place.line();
        Link link = new Link.ToSource(trace.origin(), place);
        int at = sentence.indexOf(mention);
        return at < 0
                ? List.of(Phrase.of(sentence), Phrase.offer(mention, link))
                : List.of(
                        Phrase.of(sentence.substring(0, at)),
                        Phrase.link(mention, link),
                        Phrase.of(sentence.substring(at + mention.length())));
    }

    private static String remark(String figure, Trace trace) {
        StringJoiner remark = new StringJoiner(", ", "  (", ")").setEmptyValue("");
        Background background = trace.origin().background();
        if (figure.equals(MESSAGES)) {
            new Statistics(trace)
                    .messagesByType()
                    .forEach((type, count) -> remark.add(type + " " + Verdict.number(count)));
        } else if (figure.equals(COST)) {
            remark.add(MESSAGES + " / " + background.unit()
                    + (background.theory().isEmpty() ? "" : "; in theory " + background.theory()));
        }
        return remark.toString();
    }

    private static String space(List<List<Object>> tuples) {
        String more = tuples.size() > TUPLES_SHOWN ? " and " + (tuples.size() - TUPLES_SHOWN) + " more" : "";
        return tuples.isEmpty()
                ? "empty"
                : tuples.stream().limit(TUPLES_SHOWN).map(Literals::tuple).collect(Collectors.joining(" ", "", more));
    }
}
