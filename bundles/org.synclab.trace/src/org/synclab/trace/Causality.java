package org.synclab.trace;

import java.util.Arrays;
import java.util.BitSet;

/** The happened-before order of a trace: each lifeline's own order, and each event after its cause. */
public final class Causality {
    private final Events events;
    private final int lifelines;
    private final int[] previous;
    private final int[] lamport;

    /** Takes one pass over the events. */
    public Causality(Trace trace) {
        events = trace.events();
        lifelines = trace.lifelines().size();
        previous = new int[events.size()];
        lamport = new int[events.size()];
        int[] latest = new int[lifelines];
        Arrays.fill(latest, Event.NONE);
        for (int event = 0; event < events.size(); event++) {
            previous[event] = Event.NONE;
            if (events.kind(event).isCausal()) {
                int lifeline = events.lifeline(event);
                previous[event] = latest[lifeline];
                lamport[event] = 1 + Math.max(clockOf(latest[lifeline]), clockOf(events.cause(event)));
                latest[lifeline] = event;
            }
        }
    }

    /** The event's Lamport clock, which ticks at every event; 0 if it is not {@linkplain EventKind#isCausal causal}. */
    public int lamport(int event) {
        return lamport[event];
    }

    /** The event's vector clock, by lifeline. Takes a pass over its past. */
    public int[] vector(int event) {
        int[] vector = new int[lifelines];
        past(event).stream()
                .filter(earlier -> lamport[earlier] > 0)
                .forEach(earlier -> vector[events.lifeline(earlier)]++);
        return vector;
    }

    /** The event and all that happened before it. */
    public BitSet past(int event) {
        BitSet past = new BitSet(event + 1);
        past.set(event);
        for (int at = event; at >= 0; at = past.previousSetBit(at - 1)) {
            if (previous[at] != Event.NONE) {
                past.set(previous[at]);
            }
            if (events.cause(at) != Event.NONE) {
                past.set(events.cause(at));
            }
        }
        return past;
    }

    /** The event and all that it happened before. */
    public BitSet future(int event) {
        BitSet future = new BitSet(events.size());
        future.set(event);
        for (int at = event + 1; at < events.size(); at++) {
            int cause = events.cause(at);
            if (previous[at] != Event.NONE && future.get(previous[at]) || cause != Event.NONE && future.get(cause)) {
                future.set(at);
            }
        }
        return future;
    }

    private int clockOf(int event) {
        return event == Event.NONE ? 0 : lamport[event];
    }
}
