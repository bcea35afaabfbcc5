package org.synclab.charts.diagram;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;
import org.synclab.trace.Trace;

/** What each lifeline is doing between its events, for the bars. Finding the phase at an event is a binary search. */
final class Phases {
    private static final List<Phase> PHASES = List.of(Phase.values());
    private static final IntList EMPTY = IntList.of();

    private final @Nullable IntList[] starts;
    private final @Nullable IntList[] phases;
    private final Set<Phase> seen = EnumSet.noneOf(Phase.class);

    /** On lifeline 0, {@code DOWN} means that links are cut. */
    enum Phase {
        ABSENT,
        RUNNING,
        WAITING,
        INSIDE,
        WAITING_INSIDE,
        DOWN
    }

    /** Looks at the events before {@code end}. */
    Phases(Trace trace, int end) {
        Events events = trace.events();
        int count = trace.lifelines().size();
        starts = new IntList[count];
        phases = new IntList[count];
        int[] depth = new int[count];
        boolean[] waiting = new boolean[count];
        for (int event = 0; event < end; event++) {
            EventKind kind = events.kind(event);
            int lifeline = events.lifeline(event);
            switch (kind) {
                case CRASH, CUT, END -> {
                    depth[lifeline] = 0;
                    waiting[lifeline] = false;
                    add(lifeline, event, kind == EventKind.END ? Phase.ABSENT : Phase.DOWN);
                }
                case START, RESTART, HEAL -> add(lifeline, event, Phase.RUNNING);
                case WAIT, RESUME, IN, READ, ENTER, LEAVE -> {
                    waiting[lifeline] = kind == EventKind.WAIT || waiting[lifeline] && !kind.endsWait();
                    depth[lifeline] += kind == EventKind.ENTER ? 1 : kind == EventKind.LEAVE ? -1 : 0;
                    Phase outside = waiting[lifeline] ? Phase.WAITING : Phase.RUNNING;
                    Phase inside = waiting[lifeline] ? Phase.WAITING_INSIDE : Phase.INSIDE;
                    add(lifeline, event, depth[lifeline] > 0 ? inside : outside);
                }
                default -> {}
            }
        }
    }

    private void add(int lifeline, int event, Phase phase) {
        if (starts[lifeline] == null) {
            starts[lifeline] = new IntArrayList(4);
            phases[lifeline] = new IntArrayList(4);
        }
        int count = count(lifeline);
        if (count == 0 || phase != phase(lifeline, count - 1) || phase == Phase.WAITING) {
            of(starts, lifeline).add(event);
            of(phases, lifeline).add(phase.ordinal());
            if (lifeline > 0) {
                seen.add(phase);
            }
        }
    }

    boolean occurs(Phase phase) {
        return seen.contains(phase);
    }

    int count(int lifeline) {
        return of(starts, lifeline).size();
    }

    /** The event that begins a lifeline's phase of that number. */
    int start(int lifeline, int index) {
        return of(starts, lifeline).getInt(index);
    }

    Phase phase(int lifeline, int index) {
        return index < 0 ? Phase.RUNNING : PHASES.get(of(phases, lifeline).getInt(index));
    }

    private static IntList of(@Nullable IntList[] lists, int lifeline) {
        IntList list = lists[lifeline];
        return list == null ? EMPTY : list;
    }
}
