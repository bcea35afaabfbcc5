package org.synclab.charts.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.charts.Extract;
import org.synclab.charts.RunCharts;
import org.synclab.charts.Verdict;
import org.synclab.charts.diagram.Excerpt;
import org.synclab.charts.internal.Texts;
import org.synclab.trace.Ending;
import org.synclab.trace.Events;
import org.synclab.trace.Medium;
import org.synclab.trace.Scene;
import org.synclab.trace.Trace;

/**
 * A run step by step: what happens, and the state that it leaves.
 *
 * @param extract what is told
 * @param entries the steps that concern its lifelines
 * @param omissions what is left out, as sentences
 */
public record Unrolling(Extract extract, List<Entry> entries, List<String> omissions) {
    /** The most steps that anybody would read. */
    public static final int MAX_STEPS = 500;

    private static final int MAX_LISTED = 40;
    private static final int MAX_VALUE = 200;

    /** One step, with its scene if that is known. */
    public record Entry(int step, String heading, String words, Optional<Scene> scene, List<Part> state) {}

    /** Tells as much of the extract as that many steps, and a diagram, can hold. */
    public static Unrolling of(Extract wanted, int maxSteps) {
        Extract extract = wanted.within(maxSteps, Excerpt.MAX_SVG_EVENTS);
        Trace trace = extract.trace();
        Map<Integer, Scene> scenes = new HashMap<>();
        extract.steps(Math.max(0, extract.firstStep() - 1), extract.lastStep())
                .forEachScene((scene, step) -> scenes.put(step, scene));
        List<Entry> entries = new ArrayList<>();
        for (int step = extract.firstStep(); step <= extract.lastStep(); step++) {
            if (step == extract.firstStep() || concerns(extract, step)) {
                Optional<Scene> scene = Optional.ofNullable(scenes.get(step));
                Scene before = scenes.get(step - 1);
                entries.add(new Entry(
                        step,
                        heading(trace, step),
                        words(trace, step),
                        scene,
                        scene.map(now -> state(extract, before == null ? now : before, now))
                                .orElse(List.of())));
            }
        }
        List<String> omissions = new ArrayList<>();
        if (!extract.equals(wanted)) {
            omissions.add("It shows only " + extract.range() + ".");
        }
        entries.stream()
                .filter(entry -> entry.scene().isEmpty())
                .findFirst()
                .ifPresent(entry -> omissions.add(
                        !trace.steps().isEmpty()
                                        && extract.moments()
                                                .sceneAfter(entry.step())
                                                .isPresent()
                                ? "The state is too large to list at every step; it is missing at step " + entry.step()
                                        + "."
                                : extract.moments().whyNot()));
        return new Unrolling(extract, entries, omissions);
    }

    /** All of it. */
    public Report report() {
        List<Part> parts = new ArrayList<>(opening());
        for (Entry entry : entries) {
            parts.addAll(List.of(new Part.Heading(entry.heading()), new Part.Paragraph(Phrase.of(entry.words()))));
            parts.addAll(entry.state());
        }
        parts.addAll(closing());
        return new Report(extract.trace().origin().name(), circumstances(), parts);
    }

    /** How the run came about, and which steps these are. */
    public String circumstances() {
        return Verdict.circumstances(extract.trace().origin()) + (extract.hasAllSteps() ? "" : " · " + extract.range());
    }

    /** What a reader must know before the steps. */
    public List<Part> opening() {
        List<Part> parts = new ArrayList<>(
                extract.reachesEnd()
                        ? List.of()
                        : RunReport.flaw(extract.trace().origin().background().flaw()));
        omissions.forEach(sentence -> parts.add(new Part.Note(sentence)));
        return parts;
    }

    /** The report on the run, if the steps go that far. */
    public List<Part> closing() {
        return !extract.reachesEnd()
                ? List.of()
                : Stream.concat(
                                Stream.of(new Part.Heading("How the run ends")),
                                RunReport.of(extract.trace()).parts().stream())
                        .toList();
    }

    private static boolean concerns(Extract extract, int step) {
        Trace trace = extract.trace();
        Events events = trace.events();
        String actor = trace.steps().get(step).actor();
        return !actor.isEmpty() && extract.shows(actor)
                || IntStream.range(trace.eventsBefore(step), trace.eventsBefore(step + 1))
                        .anyMatch(event -> events.lifeline(event) == 0
                                || extract.shows(trace.lifelines().get(events.lifeline(event))))
                || extract.options().hiddenLifelines().isEmpty();
    }

    private static String heading(Trace trace, int step) {
        boolean repeats = trace.ending().cycle() instanceof Ending.Cycle cycle && step >= cycle.firstStep();
        return "Step " + step
                + (step > 0 && trace.origin().isTimed()
                        ? ", at " + RunCharts.timeUnit(trace.origin()) + " "
                                + trace.steps().time(step)
                        : "")
                + (repeats ? " (repeats for ever)" : "");
    }

    private static String words(Trace trace, int step) {
        return step == 0 && trace.eventsBefore(1) == 0 ? "The start." : Story.tell(trace, step, MAX_LISTED) + ".";
    }

    private static List<Part> state(Extract extract, Scene before, Scene now) {
        List<Part> parts = new ArrayList<>();
        Medium medium = extract.trace().origin().medium();
        List<Scene.Actor> all = now.actors().stream()
                .filter(actor -> extract.shows(actor.name()))
                .toList();
        List<Scene.Actor> actors = all.stream().limit(Excerpt.MAX_LIFELINES).toList();
        List<String> names = actors.stream()
                .flatMap(actor -> actor.variables().keySet().stream())
                .distinct()
                .toList();
        if (!actors.isEmpty()) {
            parts.add(new Part.Table(
                    Stream.concat(Stream.of(medium.actor(), "State"), names.stream())
                            .toList(),
                    actors.stream().map(actor -> row(actor, before, names)).toList()));
        }
        if (actors.size() < all.size()) {
            parts.add(new Part.Note(
                    "Only the first " + actors.size() + " of " + Verdict.number(all.size()) + " are listed."));
        }
        if (medium.holdsTuples()) {
            parts.add(listing(
                    "In the space: ",
                    now.tuples().entrySet().stream()
                            .map(copies -> copies.getKey() + (copies.getValue() > 1 ? " ×" + copies.getValue() : ""))
                            .toList()));
        } else {
            parts.add(listing(
                    "On the way: ",
                    now.messages().stream()
                            .filter(message -> extract.shows(message.from()) || extract.shows(message.to()))
                            .map(message -> message.text() + " from " + message.from() + " to " + message.to())
                            .toList()));
        }
        return parts;
    }

    private static List<List<Phrase>> row(Scene.Actor actor, Scene before, List<String> names) {
        Scene.Actor old = before.actors().stream()
                .filter(other -> other.name().equals(actor.name()))
                .findFirst()
                .orElse(actor);
        List<List<Phrase>> row = new ArrayList<>(Part.Table.row(actor.name()));
        row.add(List.of(Phrase.of(
                actor.status().name().toLowerCase(Locale.ROOT),
                actor.status() == old.status() ? Mood.PLAIN : Mood.NEW)));
        for (String name : names) {
            String value = actor.variables().getOrDefault(name, "");
            boolean changed = !value.isEmpty() && !value.equals(old.variables().get(name));
            row.add(List.of(Phrase.of(Texts.shorten(value, MAX_VALUE), changed ? Mood.NEW : Mood.PLAIN)));
        }
        return row;
    }

    private static Part listing(String lead, List<String> items) {
        String more = items.size() > MAX_LISTED ? "; and " + Verdict.number(items.size() - MAX_LISTED) + " more" : "";
        return new Part.Paragraph(Phrase.of(lead
                + (items.isEmpty()
                        ? "nothing"
                        : items.stream()
                                .limit(MAX_LISTED)
                                .map(item -> Texts.shorten(item, MAX_VALUE))
                                .collect(Collectors.joining("; ", "", more)))
                + "."));
    }
}
