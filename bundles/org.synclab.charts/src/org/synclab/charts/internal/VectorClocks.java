package org.synclab.charts.internal;

import java.util.Arrays;
import org.synclab.trace.Event;
import org.synclab.trace.Events;
import org.synclab.trace.Trace;

/** The vector clocks of a trace's first events, as many as fit a fixed amount of memory. */
public final class VectorClocks {
    private static final int MAX_COUNTERS = 16_000_000;

    private final int width;
    private final int size;
    private final int[] counters;

    /** Takes one pass. */
    public VectorClocks(Trace trace) {
        Events events = trace.events();
        width = trace.lifelines().size();
        size = Math.min(events.size(), MAX_COUNTERS / width);
        counters = new int[size * width];
        int[] latest = new int[width];
        Arrays.fill(latest, Event.NONE);
        for (int event = 0; event < size; event++) {
            if (events.kind(event).isCausal()) {
                int lifeline = events.lifeline(event);
                merge(latest[lifeline], event);
                merge(events.cause(event), event);
                counters[event * width + lifeline]++;
                latest[lifeline] = event;
            }
        }
    }

    /** How many events have a clock here. */
    public int size() {
        return size;
    }

    /** How many events of that lifeline the event knows of. */
    public int get(int event, int lifeline) {
        return counters[event * width + lifeline];
    }

    private void merge(int from, int into) {
        for (int i = 0; from != Event.NONE && i < width; i++) {
            counters[into * width + i] = Math.max(get(into, i), get(from, i));
        }
    }
}
