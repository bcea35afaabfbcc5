package org.synclab.charts.diagram;

import java.util.Arrays;
import java.util.BitSet;
import org.synclab.trace.Event;
import org.synclab.trace.Events;

/** What stands out in a diagram: the selected event, perhaps its causal past and future, and what a search found. */
public final class Emphasis {
    /** Nothing stands out. */
    public static final Emphasis NONE = new Emphasis(Event.NONE, new int[0], new int[0], new BitSet());

    private final int selected;
    private final int[] lastOfPast;
    private final int[] firstOfFuture;
    private final BitSet found;

    private Emphasis(int selected, int[] lastOfPast, int[] firstOfFuture, BitSet found) {
        this.selected = selected;
        this.lastOfPast = lastOfPast;
        this.firstOfFuture = firstOfFuture;
        this.found = found;
    }

    /** Marks an event, or none. Its past and future take a pass over the events. */
    public static Emphasis of(Diagram diagram, int selected, boolean withCausality, BitSet found) {
        Events events = diagram.trace().events();
        if (selected < 0 || selected >= events.size()) {
            return new Emphasis(Event.NONE, new int[0], new int[0], found);
        }
        boolean causal = withCausality && events.kind(selected).isCausal();
        int[] last = new int[causal ? diagram.trace().lifelines().size() : 0];
        int[] first = new int[last.length];
        Arrays.fill(last, Event.NONE);
        Arrays.fill(first, Integer.MAX_VALUE);
        if (causal) {
            diagram.causality().past(selected).stream().forEach(event -> last[events.lifeline(event)] = event);
            diagram.causality().future(selected).stream()
                    .filter(event -> events.kind(event).isCausal())
                    .forEach(event -> first[events.lifeline(event)] = Math.min(event, first[events.lifeline(event)]));
        }
        return new Emphasis(selected, last, first, found);
    }

    int selected() {
        return selected;
    }

    boolean hasCausality() {
        return lastOfPast.length > 0;
    }

    /** The lifeline's last event that happened before the selected one, or {@link Event#NONE}. */
    int lastOfPast(int lifeline) {
        return lastOfPast[lifeline];
    }

    /** The lifeline's first event that the selected one happened before, or the greatest int. */
    int firstOfFuture(int lifeline) {
        return firstOfFuture[lifeline];
    }

    boolean isFound(int event) {
        return found.get(event);
    }
}
