package org.synclab.charts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;
import org.synclab.trace.Trace;

/**
 * A Linda program's space after one event, worked out from the events alone.
 *
 * @param tuples as text, with how many there are of each, oldest first
 * @param processes those that have not ended, in the order of their lifelines
 */
public record SpaceState(Map<String, Integer> tuples, List<Process> processes) {
    /** A field of a template that is a name or {@code _}, perhaps with a type, and so stands for any value. */
    private static final Pattern FORMAL = Pattern.compile("(?!true$|false$)[\\p{L}_?].*");

    /**
     * A process.
     *
     * @param name its lifeline's name
     * @param waitsIn the event in which it began to wait, if it still does
     * @param sections those that it is inside, outermost first
     * @param taken the tuples that it took and of which no equal one has been put since
     */
    public record Process(String name, @Nullable Event waitsIn, List<String> sections, List<String> taken) {}

    /** The state after that event. Takes a pass over the events up to it. */
    public static SpaceState after(Trace trace, int last) {
        Events events = trace.events();
        Map<String, Integer> tuples = new LinkedHashMap<>();
        Map<String, SequencedMap<Integer, Integer>> takers = new LinkedHashMap<>();
        SortedMap<Integer, List<String>> sections = new TreeMap<>();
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
        Map<Integer, List<String>> taken = new HashMap<>();
        takers.forEach((tuple, those) -> those.keySet()
                .forEach(who ->
                        taken.computeIfAbsent(who, first -> new ArrayList<>()).add(tuple)));
        List<Process> processes = new ArrayList<>();
        sections.tailMap(1).forEach((who, inside) -> {
            int wait = waits.getOrDefault(who, Event.NONE);
            processes.add(new Process(
                    trace.lifelines().get(who),
                    wait == Event.NONE ? null : events.get(wait),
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

    /** Whether the tuple fits the template of an operation such as {@code in("fork", x)}, judged by their texts. */
    static boolean fits(String operation, String tuple) {
        List<String> wanted = fields(operation);
        List<String> values = fields(tuple);
        return wanted.size() == values.size()
                && IntStream.range(0, wanted.size()).allMatch(i -> admits(wanted.get(i), values.get(i)));
    }

    private static boolean admits(String field, String value) {
        if (!FORMAL.matcher(field).matches()) {
            return field.equals(value);
        }
        return switch (field.substring(field.indexOf(':') + 1).strip()) {
            case "int" -> value.matches("-?\\d+");
            case "float" -> value.matches("-?\\d+\\..*");
            case "bool" -> value.matches("true|false");
            case "string" -> value.startsWith("\"");
            case "tuple" -> value.startsWith("(");
            case "list" -> value.startsWith("[");
            default -> true;
        };
    }

    private static List<String> fields(String text) {
        List<String> fields = new ArrayList<>();
        int start = text.indexOf('(') + 1;
        int depth = 0;
        boolean quoted = false;
        for (int i = start; i < text.length() && depth >= 0; i++) {
            char c = text.charAt(i);
            if (c == '"' || quoted) {
                quoted ^= c == '"';
                i += c == '\\' ? 1 : 0;
                continue;
            }
            depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
            if (depth < 0 || depth == 0 && c == ',') {
                fields.add(text.substring(start, i).strip());
                start = i + 1;
            }
        }
        return fields;
    }
}
