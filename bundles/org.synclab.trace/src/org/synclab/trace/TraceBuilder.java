package org.synclab.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects a run as it happens, on one thread. */
public final class TraceBuilder {
    private final Origin origin;
    private final List<String> lifelines = new ArrayList<>();
    private final Map<String, Integer> lifelinesByName = new HashMap<>();
    private final Steps steps = new Steps();
    private final Events events = new Events(steps);
    private int located;

    /** Begins a trace with only lifeline 0. */
    public TraceBuilder(Origin origin) {
        this.origin = origin;
        lifeline(origin.medium().lifeline());
    }

    /** The lifeline of that name, which is added if it is new. */
    public int lifeline(String name) {
        return lifelinesByName.computeIfAbsent(name, unknown -> {
            lifelines.add(name);
            return lifelines.size() - 1;
        });
    }

    /** Begins a step; see {@link Choice}. The subject must be immutable, and its text is taken only when needed. */
    public void step(long time, String verb, String actor, String peer, Object subject, int rank) {
        steps.append(time, events.size(), verb, actor, peer, subject, rank);
        located = events.size();
    }

    /** Adds a draw to the current step. */
    public void draw(String meaning) {
        steps.appendDraw(meaning);
    }

    /** Adds an {@link Event} to the current step, and returns its index. The text is kept as the subject is. */
    public int event(EventKind kind, int lifeline, int peer, int cause, int line, String name, Object text) {
        return events.append(kind, lifeline, peer, cause, line, name, text);
    }

    /** Gives a line to the lifeline's events that have none, of those in this step since the last call. Faults have none. */
    public void locate(int lifeline, int line) {
        for (int event = located; line != 0 && event < events.size(); event++) {
            if (events.line(event) == 0
                    && events.lifeline(event) == lifeline
                    && events.kind(event) != EventKind.CRASH
                    && events.kind(event) != EventKind.LOSE) {
                events.setLine(event, line);
            }
        }
        located = events.size();
    }

    /** How many steps there are, the start included. */
    public int stepCount() {
        return steps.size();
    }

    /** How many events there are. */
    public int eventCount() {
        return events.size();
    }

    /** The trace so far. It is cheap, and building may go on with the next step. */
    public Trace build(Ending ending) {
        Steps stepsSoFar = steps.view();
        return new Trace(origin, List.copyOf(lifelines), stepsSoFar, events.view(stepsSoFar), ending);
    }
}
