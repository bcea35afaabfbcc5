package org.synclab.charts.diagram;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;

/** Finds the arrows that touch a window of events, at a cost that depends on the window alone. */
final class Arrows {
    /** Arrows that only pass through a window say little, so a crowd of them is cut off here. */
    private static final int MAX_PASSING = 150;

    private final Events events;
    private final int end;
    private final int[] firstEffect;
    private final BitSet inFlight = new BitSet();
    private final int leaves;

    /** A tree of minima. Leaf e has the cause of event e, and the leaves from {@code end} on the sends in flight. */
    private final int[] earliest;

    /** An arrow from an event to its effect, or to {@link Event#NONE} for a message still in flight. */
    record Arrow(int from, int to) {}

    /** What is admitted but lies before all that is shown still sends its arrows in. */
    Arrows(Events events, BitSet admitted, BitSet shown, int end) {
        this.events = events;
        this.end = end;
        firstEffect = new int[end];
        int[] copies = new int[end];
        for (int event = end - 1; event >= 0; event--) {
            EventKind kind = events.kind(event);
            int cause = events.cause(event);
            if (cause != Event.NONE) {
                copies[cause] += kind == EventKind.DUPLICATE ? 1 : -1;
                firstEffect[cause] = shown.get(event) && admitted.get(cause) ? event : firstEffect[cause];
            }
            if (kind == EventKind.SEND && admitted.get(event) && copies[event] >= 0) {
                inFlight.set(event);
            }
        }
        leaves = Integer.highestOneBit(Math.max(1, end + inFlight.cardinality())) * 2;
        earliest = new int[2 * leaves];
        Arrays.fill(earliest, Integer.MAX_VALUE);
        shown.stream()
                .filter(event -> events.cause(event) != Event.NONE && admitted.get(events.cause(event)))
                .forEach(event -> earliest[leaves + event] = events.cause(event));
        int[] flying = inFlight.stream().toArray();
        System.arraycopy(flying, 0, earliest, leaves + end, flying.length);
        for (int node = leaves - 1; node > 0; node--) {
            earliest[node] = Math.min(earliest[2 * node], earliest[2 * node + 1]);
        }
    }

    boolean anyInFlight() {
        return !inFlight.isEmpty();
    }

    /** The arrows of the events in view, and those that pass from before {@code after} to it or beyond. */
    Set<Arrow> touching(int[] inView, int after) {
        Set<Arrow> arrows = new LinkedHashSet<>();
        for (int event : inView) {
            if (earliest[leaves + event] != Integer.MAX_VALUE) {
                arrows.add(new Arrow(events.cause(event), event));
            }
            if (firstEffect[event] > 0) {
                arrows.add(new Arrow(event, firstEffect[event]));
            }
            if (inFlight.get(event)) {
                arrows.add(new Arrow(event, Event.NONE));
            }
        }
        collect(1, 0, leaves, after, arrows, arrows.size() + MAX_PASSING);
        return arrows;
    }

    private void collect(int node, int low, int high, int after, Set<Arrow> arrows, int limit) {
        if (high <= after || earliest[node] >= after || arrows.size() >= limit) {
            return;
        }
        if (node >= leaves) {
            arrows.add(new Arrow(earliest[node], low < end ? low : Event.NONE));
        } else {
            int middle = (low + high) >>> 1;
            collect(2 * node, low, middle, after, arrows, limit);
            collect(2 * node + 1, middle, high, after, arrows, limit);
        }
    }
}
