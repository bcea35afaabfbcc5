package org.synclab.trace;

/**
 * Something that happened.
 *
 * @param index its place in the trace, from 0
 * @param step the step that it is part of; step 0 is the start
 * @param time virtual time, or milliseconds in a live run, or the step's number where time plays no part
 * @param kind what happened
 * @param lifeline where: 0 is the network or the space, and a site's lifeline is its number
 * @param peer the other lifeline, or {@link #NONE}
 * @param cause the earlier event that this one answers, or {@link #NONE}
 * @param line its line, whose file {@link Origin#placeOf} knows, or 0
 * @param name a short label, such as a message's type
 * @param text the whole label
 */
public record Event(
        int index,
        int step,
        long time,
        EventKind kind,
        int lifeline,
        int peer,
        int cause,
        int line,
        String name,
        String text) {
    /** Stands for no peer or no cause. */
    public static final int NONE = -1;
}
