package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.engine.Driver;
import org.synclab.engine.World;
import org.synclab.trace.Choice;
import org.synclab.trace.Fielded;
import org.synclab.trace.Scene;

/**
 * Guesses why the states never run out. Suspect is what still takes new values at the end of the longest runs. But a search
 * sees only how the runs of a large model begin, so a suspect counts only if it can be driven on and on from there.
 */
final class Growth {
    private static final int RUNS = 16;
    private static final int SAMPLES = 60;
    private static final int MIN_VALUES = 5;
    private static final int MAX_TEXT = 60;
    private static final int MAX_REPLAYED = 100_000;
    private static final int SUSPECTS = 3;

    private static final String FIGURE = "the figure ";

    private static final String VARIABLE = "the variable ";

    private Growth() {}

    private record Suspect(String what, int values, String latest, int state) {
        boolean isCounter() {
            return what.startsWith(VARIABLE) && latest.matches("\\d+");
        }
    }

    /**
     * A clause that names the likeliest cause, or empty if nothing stands out.
     *
     * @param figures those that enlarge the state, though no scene shows them
     * @param advice what to add if it is a number in a variable
     */
    static String guess(Paths paths, Function<Driver, World> worlds, int states, List<String> figures, String advice) {
        Set<String> tried = new HashSet<>();
        return IntStream.range(0, Math.min(RUNS, states))
                .mapToObj(run -> paths.statesTo(states - run * Math.max(1, states / (20 * RUNS))))
                .flatMap(run -> Stream.concat(risingFigures(paths, run, figures), changingValues(paths, run).stream()))
                .sorted(Comparator.comparingInt(Suspect::values).reversed())
                .filter(suspect -> tried.add(suspect.what()))
                .limit(SUSPECTS)
                .filter(suspect -> keepsGrowing(suspect, paths, worlds))
                .findFirst()
                .map(suspect -> suspect.what() + " keeps growing (it has reached " + abridged(suspect.latest()) + ")"
                        + (suspect.isCounter() && !advice.isEmpty() ? "; " + advice : ""))
                .orElse("");
    }

    private static boolean keepsGrowing(Suspect suspect, Paths paths, Function<Driver, World> worlds) {
        return new Climb(
                        worlds,
                        figure -> suspect.what().equals(FIGURE + figure),
                        scene -> size(measure(scene).getOrDefault(suspect.what(), "")))
                .goesOnFrom(paths.worldAt(suspect.state()));
    }

    private static Stream<Suspect> risingFigures(Paths paths, IntList run, List<String> figures) {
        if (figures.isEmpty() || run.size() > MAX_REPLAYED) {
            return Stream.empty();
        }
        List<Choice> choices = paths.to(run.getInt(run.size() - 1));
        Map<String, Integer> early = paths.figuresAfter(choices.subList(0, choices.size() * 2 / 3));
        Map<String, Integer> late = paths.figuresAfter(choices);
        return figures.stream().flatMap(figure -> {
            int count = late.getOrDefault(figure, 0);
            return count >= MIN_VALUES && count > early.getOrDefault(figure, 0)
                    ? Stream.of(new Suspect(
                            FIGURE + figure,
                            Math.min(count, SAMPLES),
                            String.valueOf(count),
                            run.getInt(run.size() - 1)))
                    : Stream.empty();
        });
    }

    private static List<Suspect> changingValues(Paths paths, IntList run) {
        Map<String, Map<String, Integer>> firstSeen = new LinkedHashMap<>();
        int samples = Math.min(SAMPLES, run.size());
        for (int sample = 1; sample <= samples; sample++) {
            int when = sample;
            measure(paths.worldAt(run.getInt((int) ((long) sample * run.size() / samples) - 1))
                            .scene())
                    .forEach((what, value) -> firstSeen
                            .computeIfAbsent(what, key -> new LinkedHashMap<>())
                            .putIfAbsent(value, when));
        }
        List<Suspect> suspects = new ArrayList<>();
        firstSeen.forEach((what, values) -> {
            String latest = List.copyOf(values.keySet()).getLast();
            boolean isLargest = values.keySet().stream().allMatch(value -> size(value) <= size(latest));
            if (isLargest && values.size() >= MIN_VALUES && values.getOrDefault(latest, 0) * 3 > samples * 2) {
                suspects.add(new Suspect(what, values.size(), latest, run.getInt(run.size() - 1)));
            }
        });
        return suspects;
    }

    private static Map<String, String> measure(Scene scene) {
        Map<String, String> measures = new LinkedHashMap<>();
        for (Scene.Actor actor : scene.actors()) {
            actor.variables().forEach((name, value) -> measures.put(VARIABLE + name + " of " + actor.name(), value));
        }
        measures.put("the number of processes", String.valueOf(scene.actors().size()));
        measures.put(
                "the number of messages in flight",
                String.valueOf(scene.messages().size()));
        scene.tuples().entrySet().stream()
                .collect(Collectors.groupingBy(tuple -> sortOf(tuple.getKey()), TreeMap::new, Collectors.toList()))
                .forEach((sort, tuples) -> {
                    measures.put(
                            "the number of tuples " + sort,
                            String.valueOf(tuples.stream()
                                    .mapToInt(Map.Entry::getValue)
                                    .sum()));
                    if (tuples.size() == 1) {
                        measures.put(
                                "the tuple " + sort, tuples.getFirst().getKey().toString());
                    }
                });
        return measures;
    }

    /** Tuples are told apart by their first field. */
    private static String sortOf(Fielded tuple) {
        List<Fielded.Field> fields = tuple.shape();
        return fields.size() < 2 ? tuple.toString() : "(" + fields.getFirst().value() + ", …)";
    }

    /** A whole number grows away from 0, and anything else by its text. */
    private static long size(String value) {
        return value.matches("-?\\d{1,18}") ? Math.abs(Long.parseLong(value)) : value.length();
    }

    private static String abridged(String text) {
        return text.length() <= MAX_TEXT ? text : text.substring(0, MAX_TEXT) + "…";
    }
}
