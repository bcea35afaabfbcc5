package org.synclab.charts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.TreeMap;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;
import org.synclab.trace.Fielded;
import org.synclab.trace.Trace;

/**
 * A Linda program's spaces after one event, worked out from the events alone.
 *
 * @param tuples as text, with how many there are of each, oldest first
 * @param processes those that have not ended, in the order of their lifelines
 */
public record SpaceState(Map<String, Integer> tuples, List<Process> processes) {

    /**
     * A process.
     *
     * @param name its lifeline's name
     * @param waitsIn the event in which it began to wait, if it still does
     * @param needs the template that it waits for, or null
     * @param sections those that it is inside, outermost first
     * @param taken the tuples that it took and of which no equal one has been put since
     */
    public record Process(
            String name,
            @Nullable Event waitsIn,
            @Nullable Fielded needs,
            List<String> sections,
            List<Fielded> taken) {}

    /** The tuples of one space, by its name in {@link Trace#spaces}. */
    public Map<String, Integer> tuplesOf(String space) {
        Map<String, Integer> own = new LinkedHashMap<>(tuples);
        own.keySet().removeIf(tuple -> !Fielded.spaceIn(tuple).equals(space));
        return own;
    }

    /** The state after that event. Takes a pass over the events up to it. */
    public static SpaceState after(Trace trace, int last) {
        Events events = trace.events();
        Map<String, Integer> tuples = new LinkedHashMap<>();
        Map<String, SequencedMap<Integer, Integer>> takers = new LinkedHashMap<>();
        SortedMap<Integer, List<String>> sections = new TreeMap<>();
        Map<String, Fielded> values = new HashMap<>();
        Map<Integer, Integer> waits = new HashMap<>();
        for (int event = 0; event <= last; event++) {
            int who = events.lifeline(event);
            EventKind kind = events.kind(event);
            List<String> inside = sections.computeIfAbsent(
                    kind == EventKind.SPAWN ? events.peer(event) : who, first -> new ArrayList<>());
            if (kind.endsWait()) {
                waits.remove(who);
            }
            switch (kind) {
                case OUT -> {
                    String tuple = events.text(event);
                    tuples.merge(tuple, 1, Integer::sum);
                    SequencedMap<Integer, Integer> those = takers.get(tuple);
                    if (those != null && !those.isEmpty()) {
                        // It is the putter's own that comes back, if it took one, and otherwise that of the earliest
                        // taker.
                        takeOne(
                                those,
                                those.containsKey(who)
                                        ? who
                                        : those.firstEntry().getKey());
                    }
                }
                case IN -> {
                    String tuple = events.text(event);
                    takeOne(tuples, tuple);
                    values.putIfAbsent(tuple, (Fielded) events.value(event));
                    takers.computeIfAbsent(tuple, first -> new LinkedHashMap<>(2))
                            .merge(who, 1, Integer::sum);
                }
                case WAIT -> waits.put(who, event);
                case ENTER -> inside.add(events.text(event));
                case LEAVE ->
                    inside.subList(Math.max(0, inside.size() - 1), inside.size())
                            .clear();
                case END -> sections.remove(who);
                default -> {}
            }
        }
        Map<Integer, List<Fielded>> taken = new HashMap<>();
        takers.forEach((tuple, those) -> those.keySet()
                .forEach(who ->
                        taken.computeIfAbsent(who, first -> new ArrayList<>()).add(values.get(tuple))));
        List<Process> processes = new ArrayList<>();
        sections.tailMap(Math.max(1, trace.spaces().size())).forEach((who, inside) -> {
            int wait = waits.getOrDefault(who, Event.NONE);
            processes.add(new Process(
                    trace.lifelines().get(who),
                    wait == Event.NONE ? null : events.get(wait),
                    wait != Event.NONE && events.value(wait) instanceof Fielded.Operation operation
                            ? operation.template()
                            : null,
                    inside,
                    taken.getOrDefault(who, List.of())));
        });
        return new SpaceState(tuples, processes);
    }

    private static <K> void takeOne(Map<K, Integer> counts, K key) {
        if (counts.merge(key, -1, Integer::sum) <= 0) {
            counts.remove(key);
        }
    }
}
