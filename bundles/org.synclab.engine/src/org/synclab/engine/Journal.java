package org.synclab.engine;

import org.synclab.trace.Event;
import org.synclab.trace.EventKind;

/** Hears what happens in a world. Every method does nothing by default. */
public interface Journal {
    /** Hears nothing. */
    Journal NONE = new Journal() {};

    /** Whether events are kept. If not, a world may skip the work of describing them. */
    default boolean isRecording() {
        return false;
    }

    /** The lifeline of that name, which is added if it is new. */
    default int lifeline(String name) {
        return 0;
    }

    /** Records an {@link Event} and returns its index. The text is an immutable object, turned into a string late. */
    default int event(EventKind kind, int lifeline, int peer, int cause, int line, String name, Object text) {
        return Event.NONE;
    }

    /** Gives a line to the lifeline's events that have none, of those in this step since the last such call. */
    default void locate(int lifeline, int line) {}

    /** Adds 1 to a figure. */
    default void count(String figure) {}

    /** A party got somewhere in this step. Only a search listens. */
    default void progress(int party, Progress progress) {}
}
