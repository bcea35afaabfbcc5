package org.synclab.charts.diagram;

import org.synclab.charts.internal.Texts;
import org.synclab.charts.internal.Type;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;
import org.synclab.trace.Fielded;
import org.synclab.trace.Trace;

/** The words beside events, and the type that they are set in. */
final class Captions {
    static final Type LABEL = new Type(11, false, 0);
    static final Type STRONG = new Type(11, true, 0);
    static final Type CLOCK = new Type(9.5, false, 0);
    static final Type NAME = new Type(12, true, 0);

    private static final int MAX_LENGTH = 32;

    private Captions() {}

    static boolean isMessage(EventKind kind) {
        return kind == EventKind.SEND
                || kind == EventKind.RECEIVE
                || kind == EventKind.LOSE
                || kind == EventKind.DUPLICATE;
    }

    /** Whether the event concerns everybody, and is drawn across all lifelines. */
    static boolean isGlobal(EventKind kind) {
        return kind == EventKind.CUT || kind == EventKind.HEAL || kind == EventKind.VIOLATION;
    }

    /** What stands above the event. It is empty where an arrow or a bar says it all. */
    static String of(Trace trace, int event) {
        Events events = trace.events();
        String caption = switch (events.kind(event)) {
            case SEND, RECEIVE, LEAVE, START, SPAWN, CUT, HEAL, VIOLATION -> "";
            case LOSE -> "lost";
            case DUPLICATE -> "doubled";
            case TIMER -> "timer " + events.name(event);
            case STORE -> "store " + events.name(event);
            case NOTE, RESUME -> events.name(event);
            case CRASH -> "crash";
            case RESTART -> "restart";
            case WAIT -> trace.origin().medium().holdsTuples() ? "wait: " + events.text(event) : events.name(event);
            case ENTER -> events.text(event);
            case PRINT -> "print " + events.text(event);
            case OUT -> operation("out", events.text(event));
            case IN, READ -> operation(events.name(event), events.text(event));
            case MISS -> "no " + events.text(event);
            case SLEEP -> "sleep " + events.text(event);
            case END -> "end";
        };
        return Texts.shorten(caption, MAX_LENGTH);
    }

    /** As a scenario writes it, so that shortening spares the space's name. */
    private static String operation(String verb, String tuple) {
        String space = Fielded.spaceIn(tuple);
        return space.isEmpty() ? verb + tuple : space + "." + verb + tuple.substring(0, tuple.lastIndexOf(Fielded.AT));
    }
}
