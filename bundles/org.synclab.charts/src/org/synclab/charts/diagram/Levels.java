package org.synclab.charts.diagram;

import java.util.List;
import java.util.stream.IntStream;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;
import org.synclab.trace.Fielded;
import org.synclab.trace.Trace;

/** How many tuples each space holds as a run goes on. A space is known by its lifeline. */
final class Levels {
    /** For each space, the events that change it, and what it holds after each. */
    private final int[][] changes;

    private final int[][] levels;
    private final int[] most;

    /** Those before the event {@code to}. */
    Levels(Trace trace, int to) {
        Events events = trace.events();
        List<String> spaces = trace.spaces();
        List<IntStream.Builder> found =
                spaces.stream().map(space -> IntStream.builder()).toList();
        for (int event = 0; event < to && !spaces.isEmpty(); event++) {
            if (events.kind(event) == EventKind.OUT || events.kind(event) == EventKind.IN) {
                // A text takes time to make, so it is asked for only where there is a choice.
                int space = spaces.size() == 1 ? 0 : spaces.indexOf(Fielded.spaceIn(events.text(event)));
                found.get(Math.max(0, space)).add(event);
            }
        }
        changes = new int[spaces.size()][];
        levels = new int[spaces.size()][];
        most = new int[spaces.size()];
        for (int space = 0; space < spaces.size(); space++) {
            changes[space] = found.get(space).build().toArray();
            levels[space] = new int[changes[space].length];
            int level = 0;
            for (int at = 0; at < changes[space].length; at++) {
                level += events.kind(changes[space][at]) == EventKind.OUT ? 1 : -1;
                levels[space][at] = level;
                most[space] = Math.max(most[space], level);
            }
        }
    }

    boolean isSpace(int lifeline) {
        return lifeline < most.length;
    }

    int after(int space, int event) {
        int done = Search.first(changes[space].length, at -> changes[space][at] > event);
        return done == 0 ? 0 : levels[space][done - 1];
    }

    int most(int space) {
        return most[space];
    }
}
