package org.synclab.charts.diagram;

import java.util.Set;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;

/**
 * What a diagram shows, and how.
 *
 * @param timeAxis whether distance means time; otherwise each event has a column
 * @param clock what stands under each event
 * @param hiddenLifelines their names; messages to and from them are hidden too
 * @param hiddenTypes the names of message types and named events
 * @param hiddenKinds kinds of events; the bars that they begin or end stay
 */
public record DiagramOptions(
        boolean timeAxis,
        Clock clock,
        Set<String> hiddenLifelines,
        Set<String> hiddenTypes,
        Set<EventKind> hiddenKinds) {
    /** Everything but the sleeps, in columns, with the algorithm's own clock. */
    public static final DiagramOptions DEFAULT =
            new DiagramOptions(false, Clock.OWN, Set.of(), Set.of(), Set.of(EventKind.SLEEP));

    /** Copies the sets. */
    public DiagramOptions {
        hiddenLifelines = Set.copyOf(hiddenLifelines);
        hiddenTypes = Set.copyOf(hiddenTypes);
        hiddenKinds = Set.copyOf(hiddenKinds);
    }

    /** The same on the other axis. */
    public DiagramOptions withTimeAxis(boolean time) {
        return new DiagramOptions(time, clock, hiddenLifelines, hiddenTypes, hiddenKinds);
    }

    /** The same with another clock. */
    public DiagramOptions withClock(Clock other) {
        return new DiagramOptions(timeAxis, other, hiddenLifelines, hiddenTypes, hiddenKinds);
    }

    /** The same with other filters. */
    public DiagramOptions hiding(Set<String> lifelines, Set<String> types, Set<EventKind> kinds) {
        return new DiagramOptions(timeAxis, clock, lifelines, types, kinds);
    }

    /** Whether the filters by type and kind let the event through. */
    boolean admits(Events events, int event) {
        EventKind kind = events.kind(event);
        boolean typed = Captions.isMessage(kind) || kind == EventKind.NOTE;
        // That init starts its processes goes without saying, and would fill the first screen with arrows.
        boolean setUp = (kind == EventKind.SPAWN || kind == EventKind.START) && events.step(event) == 0;
        return !setUp && !hiddenKinds.contains(kind) && !(typed && hiddenTypes.contains(events.name(event)));
    }
}
