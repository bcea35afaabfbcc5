package org.synclab.trace;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One run, however it was driven. It is immutable, and safe to hand to another thread.
 *
 * @param origin what was run
 * @param lifelines their names, all different; lifeline 0 is the network or the space, and declared spaces follow it
 * @param steps the choices made
 * @param events what happened
 * @param ending the verdict
 */
public record Trace(Origin origin, List<String> lifelines, Steps steps, Events events, Ending ending) {
    /** Begins the name of a declared space's lifeline, and of no other. */
    public static final String SPACE = "space ";

    /** The names of a Linda program's spaces, each at its lifeline's number. The default one is first, and its name empty. */
    public List<String> spaces() {
        return IntStream.range(0, lifelines.size())
                .takeWhile(this::isSpace)
                .mapToObj(
                        lifeline -> lifeline == 0 ? "" : lifelines.get(lifeline).substring(SPACE.length()))
                .toList();
    }

    /** Whether that lifeline is a tuple space. */
    public boolean isSpace(int lifeline) {
        return origin.medium().holdsTuples()
                && (lifeline == 0 || lifelines.get(lifeline).startsWith(SPACE));
    }

    /** The same run with another verdict. */
    public Trace endingIn(Ending other) {
        return new Trace(origin, lifelines, steps, events, other);
    }

    /** How many events there are before that step, which may lie beyond the last. */
    public int eventsBefore(int step) {
        return step < steps.size() ? steps.firstEvent(step) : events.size();
    }

    /** The printed lines. */
    public List<String> output() {
        return IntStream.range(0, events.size())
                .filter(event -> events.kind(event) == EventKind.PRINT)
                .mapToObj(events::text)
                .toList();
    }

    /** An event as a sentence, such as "site 1 sends Reply to site 2". */
    public String describe(int index) {
        Event event = events.get(index);
        String who = event.lifeline() == 0 || isSpace(event.lifeline())
                ? origin.medium().agent()
                : lifelines.get(event.lifeline());
        String peer = event.peer() == Event.NONE ? "" : lifelines.get(event.peer());
        String text = event.text();
        return switch (event.kind()) {
            case SEND -> who + " sends " + text + " to " + peer;
            case RECEIVE -> who + " receives " + text + " from " + peer;
            case LOSE -> event.name() + " from " + peer + " to " + who + " is lost (" + text + ")";
            case DUPLICATE -> text + " from " + peer + " to " + who + " is doubled";
            case TIMER -> who + "'s timer " + text + " fires";
            case STORE -> who + " stores " + event.name() + " = " + text;
            case NOTE, RESUME -> who + ": " + text;
            case CRASH -> who + " crashes";
            case RESTART -> who + " restarts";
            case CUT, HEAL -> text;
            case WAIT -> origin.medium().waits(who, text);
            case ENTER -> who + " enters " + text;
            case LEAVE -> who + " leaves " + text;
            case PRINT -> who + " prints " + text;
            case OUT -> who + " puts " + text;
            case IN -> who + " takes " + text;
            case READ -> who + " reads " + text;
            case MISS -> who + " finds no " + text;
            case SPAWN -> who + " spawns " + peer;
            case START -> who + " starts";
            case SLEEP -> who + " sleeps for " + text;
            case END -> who + " ends";
            case VIOLATION -> "violation: " + text;
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    /** A trace may have millions of events, so it is a key by its identity. */
    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }

    @Override
    public String toString() {
        return origin.title() + ": " + ending.headline() + " after " + events.size() + " events";
    }
}
