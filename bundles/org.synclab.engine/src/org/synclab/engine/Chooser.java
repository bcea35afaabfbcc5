package org.synclab.engine;

import java.util.function.IntFunction;
import java.util.function.ToIntFunction;

/**
 * Decides what is open within a step. A simulation draws, a search takes the step again for every answer, and a replay
 * reads the recorded meanings. The questions in a step may depend only on the state and on the answers before them.
 */
public interface Chooser {
    /** The draw that stands for a yes to {@link #passesTime}. */
    String SLEEP = "sleep";

    /** The draw that stands for a yes to {@link #pauses}. */
    String PAUSE = "pause";

    /** A value from min to max, both included. It is recorded as its digits. */
    long draw(long min, long max);

    /** The same for a length of time, of which a search needs only one. */
    default long drawTime(long min, long max) {
        return draw(min, max);
    }

    /** One of count alternatives, at least one. A lone alternative need not be recorded. */
    int pick(int count, IntFunction<String> meaning);

    /** As {@link #pick(int, IntFunction)}, with a quick way from a meaning to its index, or to -1. */
    default int pick(int count, IntFunction<String> meaning, ToIntFunction<String> index) {
        return pick(count, meaning);
    }

    /** Whether a turn is taken that a timed run never takes, such as a crash in mid-handler. Only a yes is recorded. */
    boolean allows(String meaning);

    /** Whether every sleep is kept, as in a timed run. Only a yes is recorded. */
    boolean passesTime();

    /** Whether a sleep that can matter is kept although no time passes. Only a yes is recorded, and only a record says no. */
    default boolean pauses() {
        return true;
    }
}
